import numpy as np
from statsmodels.tools.eval_measures import aic_sigma, bic_sigma

from tests.oracles.least_squares import model_with, model_with_r2
from tests.oracles.searches import only_least, root
from tests.oracles.stamp import solved


@solved("d7246736")
def criterion_from_mean_sse(seen):
    g = seen.given
    fit = model_with(g.n, g.predictors, sse=g.sse)
    score = fit.info_criteria("bic" if "its BIC" in seen.text else "aic", dk_params=1)
    # statsmodels keeps the constant of the normal log-likelihood, which this form drops.
    return score - g.n * (np.log(2 * np.pi) + 1)


@solved("63c8e6a0")
def degree_criteria_from_log_sse(seen):
    g = seen.given
    fit = model_with(g.n, g.k, sse=g.sse)
    # This form drops that constant and the divisor n, and does not count the intercept.
    constant = g.n * (np.log(2 * np.pi / g.n) + 1)
    return tuple(fit.info_criteria(name, dk_params=-1) - constant for name in ("aic", "bic"))


@solved("98f8c63c")
def degrees_from_sse_table(seen):
    g = seen.given
    fits = [model_with(g.n, degree, sse=sse) for degree, sse in enumerate(g.sse, 1)]
    return only_least([fit.aic for fit in fits]) + 1, only_least([fit.bic for fit in fits]) + 1


@solved("79655406")
def break_even_sse(seen):
    g = seen.given
    score = bic_sigma if "With BIC" in seen.text else aic_sigma
    smaller = score(np.log(g.sse), g.n, 2, islog=True)
    return root(lambda sse: score(np.log(sse), g.n, 2 + g.m, islog=True) - smaller, 1e-3, g.sse)


@solved("2fc351d0")
def criterion_change_from_r2(seen):
    g = seen.given
    name = "bic" if "With BIC" in seen.text else "aic"
    lower, higher = model_with_r2(g.n, g.k1, g.r2), model_with_r2(g.n, g.k2, g.r2_new)
    return higher.info_criteria(name) - lower.info_criteria(name)
