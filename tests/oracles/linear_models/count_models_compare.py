import numpy as np
from scipy import stats

from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("14d212bc")
def choose_a_count_model(seen):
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
