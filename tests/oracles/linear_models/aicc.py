import numpy as np
from statsmodels.tools.eval_measures import aic, aicc

from tests.oracles.searches import closest, only_least, root
from tests.oracles.stamp import solved

corrected = np.vectorize(aicc)


@solved("950af9f9")
def aicc_from_loglik(seen):
    g = seen.given
    return aicc(g.loglik, g.n, g.k)


@solved("e4a08b07")
def compare_aic_and_aicc(seen):
    g = seen.given
    return only_least(corrected(g.k - g.aic / 2, g.n, g.k)) + 1


@solved("ffe5fcf8")
def sample_size_from_aicc(seen):
    g = seen.given
    sizes = np.arange(g.k + 2, 500)
    return closest(sizes, lambda n: corrected(0, n, g.k) - aic(0, n, g.k), g.aicc - g.aic)


@solved("9069aae5")
def aicc_rule_of_thumb(seen):
    ratio = seen.given.n / (seen.given.predictors + 2)
    return ratio, "AICc" if ratio < 40 else "Plain AIC"


@solved("41b70d30")
def aicc_break_even_gain(seen):
    g = seen.given
    return root(lambda gain: aicc(gain, g.n, g.d2 + 2) - aicc(0, g.n, g.d1 + 2), 0, 1e4)
