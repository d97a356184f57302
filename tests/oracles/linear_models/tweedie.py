import numpy as np
from scipy import stats
from statsmodels.genmod import families

from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("cf3ed7aa")
def tweedie_or_another_distribution(seen):
    return chosen(
        seen,
        {
            "Poisson": ["variance equals the mean"],
            "Inverse Gaussian": ["cube of its mean"],
            "Gamma": ["deviation is proportional", "constant coefficient of variation"],
            "Tweedie": ["power 1.6", "pure premium", "total loss for a year"],
            "Negative binomial": ["means follow a gamma"],
        },
    )


@solved("ef6ad6fa")
def tweedie_variance_at_another_mean(seen):
    g = seen.given
    variance = families.Tweedie(var_power=g.p).variance
    return g.s1 * np.sqrt(variance(g.mu2) / variance(g.mu1))


@solved("d81ce327")
def tweedie_zero_probability(seen):
    g = seen.given
    return stats.poisson.pmf(0, g.mu / stats.gamma.mean(g.alpha, scale=g.theta))
