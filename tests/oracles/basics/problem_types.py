from tests.oracles.searches import only
from tests.oracles.stamp import solved
from tests.oracles.wording import judged

PROBLEMS = {
    "Supervised regression": ("each open claim will cost", "days in hospital"),
    "Supervised classification": ("denied or withdrawn", "four tiers", "borrowers defaulted"),
    "Semi-supervised learning": ("audited and the unaudited",),
    "Unsupervised clustering": ("form territories", "fall into a few types"),
    "Unsupervised dimension reduction": ("combinations of the rates", "two continuous scores"),
}
UNSUPERVISED = {
    "K-means clustering",
    "Complete linkage clustering",
    "Single linkage clustering",
    "Principal components analysis",
}
FOR_CLASSES_ONLY = {"Logistic regression", "Probit regression", "Classification tree"}
FOR_MANY_CLASSES = {"K-nearest neighbors", "Random forest", "Boosting", "Classification tree"}


@solved("bd63dc15")
def type_of_learning_problem(seen):
    return judged(seen.text, PROBLEMS)


@solved("8b81b46c")
def method_for_the_problem_type(seen):
    if "is unsupervised" in seen.text:
        return only(seen.choices, lambda method: method in UNSUPERVISED)
    if "unordered categories" in seen.text:
        return only(seen.choices, lambda method: method in FOR_MANY_CLASSES | FOR_CLASSES_ONLY)
    unfit = UNSUPERVISED | FOR_CLASSES_ONLY if "dollar amount" in seen.text else UNSUPERVISED
    return only(seen.choices, lambda method: method not in unfit)
