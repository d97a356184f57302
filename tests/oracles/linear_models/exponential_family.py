import numpy as np
from scipy import stats
from scipy.special import comb

from tests.oracles.searches import root
from tests.oracles.stamp import solved


@solved("e9472233")
def family_moments_from_b(seen):
    g = seen.given
    if "-ln(-θ)" in seen.text:
        return stats.gamma.var(1 / g.phi, scale=-g.phi / g.theta)
    # scipy's inverse Gaussian has scale 1/φ, and a first argument of the mean over the scale.
    return stats.invgauss.var(g.phi / np.sqrt(-2 * g.theta), scale=1 / g.phi)


@solved("3285f043")
def family_parts_from_mass_function(seen):
    g = seen.given
    y = np.arange(2)
    exponent = stats.nbinom.logpmf(y, g.r, g.p) - np.log(comb(y + g.r - 1, y))
    return exponent[1] - exponent[0], -exponent[0]


@solved("4212f315")
def family_gamma_parameters_from_moments(seen):
    g = seen.given
    return root(lambda phi: stats.gamma.var(1 / phi, scale=g.mu * phi) / g.w - g.variance, 1e-3, 50)
