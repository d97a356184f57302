import numpy as np
from scipy import stats
from scipy.special import comb

from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, truths_of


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


@solved("c5316a1e")
def family_gamma_parameters_from_moments(seen):
    g = seen.given
    return root(lambda phi: stats.gamma.var(1 / phi, scale=g.mu * phi) / g.w - g.variance, 1e-3, 50)


@solved("0be9dcd8")
def family_variance_from_mean(seen):
    g = seen.given
    if "ln(1 + exp θ)" in seen.text:
        return stats.binom.var(g.k, g.mu / g.k) / g.w
    return stats.nbinom.var(g.k, g.k / (g.k + g.mu)) / g.w


@solved("1525c271")
def statements_on_a_family_member(seen):
    g = seen.given
    name, b = by_phrase(
        seen,
        {
            "b(θ) = ln(1 + exp θ)": ("Bernoulli", lambda t: np.log1p(np.exp(t))),
            "b(θ) = -ln(-θ)": ("gamma", lambda t: -np.log(-t)),
            "b(θ) = θ²/2": ("normal", lambda t: t**2 / 2),
            "b(θ) = -√(-2θ)": ("inverse Gaussian", lambda t: -np.sqrt(-2 * t)),
            "b(θ) = exp θ": ("Poisson", np.exp),
        },
    )
    step = 1e-4
    below, at, above = b(g.theta + step * np.array([-1, 0, 1]))
    discrete = name in ("Bernoulli", "Poisson")
    return truths_of(
        seen,
        {
            "a Poisson": name == "Poisson",
            "a gamma": name == "gamma",
            "a continuous": not discrete,
            "a discrete": discrete,
            "mean is greater": (above - below) / (2 * step) > g.claimed_mean,
            "variance is greater": g.phi * (above - 2 * at + below) / step**2 > g.claimed_variance,
            "cube": name == "inverse Gaussian",
        },
    )
