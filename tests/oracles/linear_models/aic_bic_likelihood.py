import numpy as np
from statsmodels.tools.eval_measures import aic, bic

from tests.oracles.searches import closest, only_least, root
from tests.oracles.stamp import solved


@solved("c6cb2ae7")
def aic_from_loglik(seen):
    return aic(seen.given.loglik, None, seen.given.k)


@solved("57295bd9")
def bic_from_loglik(seen):
    g = seen.given
    return bic(g.loglik, g.n, g.k)


@solved("f6d5afec")
def compare_aic_bic(seen):
    g = seen.given
    return only_least(aic(g.loglik, g.n, g.k)) + 1, only_least(bic(g.loglik, g.n, g.k)) + 1


@solved("d6b28ac8")
def parameters_from_aic_and_bic(seen):
    g = seen.given
    return closest(np.arange(100), lambda k: bic(0, g.n, k) - aic(0, g.n, k), g.bic - g.aic)


@solved("521012aa")
def break_even_log_likelihood(seen):
    g = seen.given
    score = bic if "for BIC" in seen.text else aic
    return root(lambda loglik: score(loglik, g.n, g.k2) - score(g.loglik, g.n, g.k1), -1e6, 1e6)


@solved("fe337118")
def sample_size_from_aic_and_bic(seen):
    g = seen.given
    return closest(np.arange(2, 5000), lambda n: bic(0, n, g.k) - aic(0, n, g.k), g.bic - g.aic)


@solved("389f4b56")
def log_likelihood_from_bic(seen):
    g = seen.given
    return root(lambda loglik: bic(loglik, g.n, g.predictors + 1) - g.bic, -1e6, 0)
