import re

import numpy as np
from scipy import stats
from statsmodels.genmod import families

from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen, truths_of


@solved("232e7605")
def tweedie_or_another_distribution(seen):
    if classes := re.findall(r"mean (\d+) and standard deviation (\d+)", seen.text):
        means, deviations = np.array(classes, dtype=float).T
        power = round(np.polyfit(np.log(means), np.log(deviations**2), 1)[0], 1)
        return "Tweedie" if 1 < power < 2 else {2: "Gamma", 3: "Inverse Gaussian"}[power]
    return chosen(
        seen,
        {
            "Poisson": ["variance equals the mean"],
            "Inverse Gaussian": ["cube of its mean"],
            "Gamma": ["deviation is proportional", "constant coefficient of variation"],
            "Tweedie": ["but can be zero", "pure premium", "total loss for a year"],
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


@solved("20df6c14")
def tweedie_dispersion_from_claims(seen):
    g = seen.given
    count = -np.log(g.none)
    claim = stats.gamma(g.alpha, scale=g.size / g.alpha)
    power = root(lambda p: (2 - p) / (p - 1) - g.alpha, 1.001, 2)
    return count * claim.moment(2) / (count * claim.mean()) ** power


@solved("1d434fc2")
def tweedie_zero_for_another_policy(seen):
    g = seen.given

    # Any dispersion gives the same answer, so this takes it to be 1.
    def chance_of_none(mean):
        return stats.poisson.pmf(0, mean ** (2 - g.p) / (2 - g.p))

    intercept = root(lambda b0: chance_of_none(np.exp(b0)) - g.none, -60, 10)
    return 1 - chance_of_none(np.exp(intercept + g.b1 + g.b2))


@solved("47e0f6ed")
def statements_on_a_tweedie_loss(seen):
    g = seen.given
    claim = stats.gamma(g.alpha, scale=g.theta)
    none = stats.poisson.pmf(0, g.lam)
    return truths_of(
        seen,
        {
            "a continuous distribution": False,
            "partly discrete": True,
            "positive as zero": none <= 0.5,
            "zero than positive": none > 0.5,
            "between 1 and 2": True,
            "power of S is greater": False,
            "mean of S": g.lam * claim.mean() > g.claimed_mean,
            "standard deviation": np.sqrt(g.lam * claim.moment(2)) > g.claimed_sd,
        },
    )
