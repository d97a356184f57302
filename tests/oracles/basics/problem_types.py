from math import comb

from tests.oracles.searches import only
from tests.oracles.stamp import solved
from tests.oracles.wording import judged, truths_of

PROBLEMS = {
    "Supervised regression": (
        "each open claim will cost",
        "days in hospital",
        "age at retirement",
        "how the bill depends",
        "percentage of a building",
    ),
    "Supervised classification": (
        "denied or withdrawn",
        "four tiers",
        "borrowers defaulted",
        "scanned digits",
        "Up or Down",
    ),
    "Semi-supervised learning": ("audited and the unaudited", "draw on all 60,000"),
    "Unsupervised clustering": (
        "form territories",
        "fall into a few types",
        "subtypes",
        "savers and spenders",
    ),
    "Unsupervised dimension reduction": (
        "combinations of the rates",
        "two continuous scores",
        "with three numbers",
        "with two axes",
    ),
}
UNSUPERVISED = {
    "K-means clustering",
    "Hierarchical clustering",
    "Average linkage clustering",
    "Complete linkage clustering",
    "Single linkage clustering",
    "Principal components analysis",
}
FOR_CLASSES_ONLY = {"Logistic regression", "Probit regression", "Classification tree"}
FOR_MANY_CLASSES = {"K-nearest neighbors", "Random forest", "Boosting", "Decision tree"}


@solved("e8f606df")
def type_of_learning_problem(seen):
    return judged(seen.text, PROBLEMS)


@solved("4e834fa3")
def method_for_the_problem_type(seen):
    if "is unsupervised" in seen.text or "no response" in seen.text:
        return only(seen.choices, lambda method: method in UNSUPERVISED)
    if "unordered categories" in seen.text:
        return only(seen.choices, lambda method: method in FOR_MANY_CLASSES | FOR_CLASSES_ONLY)
    unfit = UNSUPERVISED | FOR_CLASSES_ONLY if "dollar amount" in seen.text else UNSUPERVISED
    return only(seen.choices, lambda method: method not in unfit)


@solved("7b1a247d")
def statements_about_a_data_set(seen):
    g = seen.given
    predictors = g.width - 2
    qualitative = "went to court" in seen.text or "cause of loss" in seen.text
    return truths_of(
        seen,
        {
            f"At least {g.rows - g.kept} values": True,
            f"Fewer than {g.rows - g.kept} values": False,
            "classification": qualitative,
            "regression": not qualitative,
            "semi-supervised": False,
            "a supervised": True,
            "each pair": g.said_plots == comb(predictors, 2),
            f"fitted to {g.kept} ": True,
            f"fitted to {g.rows} ": False,
            "number of predictors": g.said_p == predictors,
        },
    )
