import numpy as np
from statsmodels.tools.eval_measures import aic, aicc

from tests.oracles.searches import closest, only_least

corrected = np.vectorize(aicc)


def aicc_from_loglik(seen):
    g = seen.given
    return aicc(g.loglik, g.n, g.k)


def compare_aic_and_aicc(seen):
    g = seen.given
    return only_least(corrected(g.k - g.aic / 2, g.n, g.k)) + 1


def sample_size_from_aicc(seen):
    g = seen.given
    sizes = np.arange(g.k + 2, 500)
    return closest(sizes, lambda n: corrected(0, n, g.k) - aic(0, n, g.k), g.aicc - g.aic)


def aicc_rule_of_thumb(seen):
    ratio = seen.given.n / (seen.given.predictors + 2)
    return ratio, "AICc" if ratio < 40 else "Plain AIC"
