import re

import numpy as np
from scipy import stats
from scipy.special import gammainc

from tests.oracles.counts import COUNTS
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen, truths_of


@solved("b9934e7a")
def choose_a_count_model(seen):
    if stated := re.search(r"mean (\d+\.\d+) and standard deviation (\d+\.\d+)", seen.text):
        mean, deviation = map(float, stated.groups())
        # Only the hurdle model can be underdispersed.
        if deviation**2 < 0.9 * mean:
            return seen.choice("hurdle")
    return chosen(
        seen,
        {
            "Zero-inflated": ["would never report", "cannot have accidents"],
            "Latent": ["chronically ill"],
            "Ordinary": ["as few parameters"],
            "hurdle": ["two decisions", "well below its mean"],
            "Negative binomial": ["unobserved skill", "long right tail"],
        },
    )


@solved("9a1d236c")
def negative_binomial_variance_from_mean(seen):
    g = seen.given
    mean = np.exp(g.b0 + g.b1 * g.x)
    return stats.nbinom.var(g.r, root(lambda p: g.r * (1 - p) / p - mean, 1e-6, 1))


@solved("16d7d17f")
def gamma_heterogeneity_probability(seen):
    g = seen.given
    mean = np.exp(g.b0 + g.b1 * g.x)
    risk = stats.gamma(1 / g.spread, scale=g.spread)
    return risk.expect(lambda u: gammainc(2, u * mean))


@solved("bf3b8c21")
def statements_on_three_count_models(seen):
    g = seen.given
    poisson = stats.poisson.pmf(COUNTS, g.mu)
    n = stats.nbinom.pmf(COUNTS, g.r, g.p)
    z = g.w * (COUNTS == 0) + (1 - g.w) * poisson
    h = np.append(g.h, (1 - g.h) * poisson[1:] / poisson[1:].sum())

    def mean(masses):
        return masses @ COUNTS

    def dispersion(masses):
        return masses @ (COUNTS - mean(masses)) ** 2 / mean(masses)

    return truths_of(
        seen,
        {
            "H has a higher mean": mean(h) > mean(z),
            "at least its mean": dispersion(h) >= 1,
            "underdispersed": dispersion(h) < 1,
            "N gives zero": n[0] > z[0],
            "N has a higher mean": mean(n) > mean(z),
            "ratio of variance": dispersion(n) > dispersion(z),
        },
    )
