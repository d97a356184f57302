import numpy as np
from statsmodels.tools.eval_measures import aic, bic

from tests.oracles.exam_tables import table_t
from tests.oracles.least_squares import model_with
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import judged, truths_of

PURPOSES = {
    "Adjusted R²": ("smallest residual standard error", "share of variation"),
    "Likelihood ratio test": ("get a p-value",),
    "Cross-validation": ("test error directly", "without a likelihood"),
    "AIC": ("does not depend on the sample size",),
    "BIC": ("stricter as the sample grows", "heaviest standard charge"),
}


@solved("7ec2fb3e")
def which_selection_tool_fits(seen):
    return judged(seen.text, PURPOSES)


@solved("619f4f6f")
def which_criteria_keep_the_terms(seen):
    g = seen.given
    by_aic, by_bic = (score(g.gain, g.n, 3 + g.m) < score(0, g.n, 3) for score in (aic, bic))
    return ("Neither", "AIC only", "BIC only", "Both")[by_aic + 2 * by_bic]


def scaled_score(rss, predictors, weight):
    """ISL's Cp or BIC times n, where the full model's error variance is 1."""
    return rss + weight * predictors


@solved("83508ac1")
def criterion_from_partial_f(seen):
    g = seen.given
    n = g.df + g.p + 1
    full = model_with(n, g.p, sse=g.df * g.s**2)
    rss = root(lambda rss: (rss - full.ssr) / g.q / full.scale - g.f, 0, 1e9)
    weight = np.log(n) if "the BIC" in seen.text else 2
    return (rss + weight * (g.p - g.q) * full.scale) / n


@solved("f84f9458")
def predictors_a_criterion_would_drop(seen):
    g = seen.given
    p = len(g.b) - 1
    weight = np.log(g.df + p + 1) if "lower BIC" in seen.text else 2
    refits = scaled_score(g.df + (g.b / g.se)[1:] ** 2, p - 1, weight)
    return np.count_nonzero(refits < scaled_score(g.df, p, weight))


@solved("4d6e5c52")
def statements_on_one_more_predictor(seen):
    g = seen.given
    df, t = g.n - g.p - 1, g.b / g.se
    full = model_with(g.n, g.p, sse=df, explained=100 + t**2)
    reduced = model_with(g.n, g.p - 1, sse=df + t**2, explained=100)
    by_cp, by_bic = (
        scaled_score(full.ssr, g.p, weight) < scaled_score(reduced.ssr, g.p - 1, weight)
        for weight in (2, np.log(g.n))
    )
    rejects = abs(t) > table_t(df, 0.025)
    truths = {"does not reject": not rejects, "rejects": rejects}
    for words, favors_full in {
        "Adjusted R² prefers Model {}": full.rsquared_adj > reduced.rsquared_adj,
        "BIC prefers Model {}": by_bic,
        "Cp prefers Model {}": by_cp,
        "Model {} has the lower": full.scale < reduced.scale,
    }.items():
        truths |= {words.format("F"): favors_full, words.format("R"): not favors_full}
    return truths_of(seen, truths)


@solved("26a610c4")
def statements_on_what_can_be_compared(seen):
    (table,) = seen.shown("table")
    data = [(response, rows) for _, response, _, rows in table.rows[1:]]
    terms = [set(row[2].split(", ")) for row in table.rows[1:]]
    nested = terms[0] < terms[1] or terms[1] < terms[0]
    fair = {
        "partial F": data[0] == data[1] and nested,
        "The AICs": data[0] == data[2],
        "Adjusted R²": data[0] == data[3],
        "unadjusted R²": data[0] == data[3] and len(terms[0]) == len(terms[3]),
    }
    return tuple(
        truth != ("not " in statement)
        for truth, statement in zip(truths_of(seen, fair), seen.statements, strict=True)
    )
