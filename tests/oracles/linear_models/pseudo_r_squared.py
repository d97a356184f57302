import numpy as np

from tests.oracles.counts import intercept_only_log_likelihood
from tests.oracles.exam_tables import table_chi2
from tests.oracles.searches import root
from tests.oracles.stamp import solved


@solved("5e90f410")
def pseudo_r2_from_logliks(seen):
    g = seen.given
    return np.interp(g.l1, [g.l0, g.lmax], [0, 1])


@solved("7997773c")
def max_scaled_r2_from_counts(seen):
    g = seen.given
    null = np.exp(intercept_only_log_likelihood(g.n, g.m))

    def cox_snell(likelihood):
        return 1 - (null / likelihood) ** (2 / g.n)

    return cox_snell(np.exp(g.l1)) / cox_snell(1)


@solved("34dc31b6")
def lrt_from_pseudo_r2(seen):
    g = seen.given
    null = root(lambda l0: (g.l1 - l0) / (0 - l0) - g.pseudo, -1e5, g.l1)
    return 2 * (g.l1 - null)


@solved("ce366fe1")
def pseudo_r2_needed_for_a_factor(seen):
    g = seen.given
    null = intercept_only_log_likelihood(g.n, g.m)
    needed = null * (1 - g.pseudo) + table_chi2(g.levels - 1, g.level / 100) / 2
    return 1 - needed / null


@solved("fbaef5be")
def pseudo_r2_from_test_statistic(seen):
    g = seen.given
    if "Poisson" in seen.text:
        # The saturated log-likelihood of counts is below 0, and is not given.
        return seen.choice("cannot")
    fitted = -g.misfit / 2
    return seen.nearest(1 - fitted / (fitted - g.lrt / 2))
