import numpy as np

from tests.oracles.searches import root
from tests.oracles.stamp import solved


def expected_squared_error(errors_of_estimate, noise):
    """Averaged over every pairing of an estimate with an ε of plus or minus one deviation."""
    return np.mean(np.subtract.outer(errors_of_estimate, np.sqrt(noise) * np.array([-1, 1])) ** 2)


def from_moments(bias, variance, noise):
    return expected_squared_error(bias + np.sqrt(variance) * np.array([-1, 1]), noise)


@solved("656a7986")
def expected_test_mse_from_parts(seen):
    g = seen.given
    return from_moments(g.bias, g.variance, g.noise)


@solved("889fa6bf")
def bias_from_expected_test_mse(seen):
    g = seen.given
    return root(lambda bias: from_moments(bias, g.variance, g.sigma**2) - g.mse, 0, g.mse + 1)


@solved("824e0200")
def test_mse_from_repeated_fits(seen):
    g = seen.given
    return expected_squared_error(g.estimate - g.truth, g.noise)


@solved("72ce573d")
def best_model_from_bias_and_variance(seen):
    g = seen.given
    return min(from_moments(*model, g.noise) for model in zip(g.bias, g.variance, strict=True))


@solved("0423ebca")
def test_mse_through_shared_noise(seen):
    g = seen.given
    noise = root(lambda v: from_moments(g.bias_a, g.sd_a**2, v) - g.mse_a, 0, g.mse_a)
    return from_moments(g.mean_b - g.truth, g.sd_b**2, noise)


@solved("57632691")
def test_mse_of_a_weighted_estimate(seen):
    g = seen.given
    mean = g.z * g.truth + (1 - g.z) * g.manual
    return from_moments(mean - g.truth, g.n * (g.z * g.sigma / g.n) ** 2, g.sigma**2)


@solved("064fd812")
def test_mse_of_a_local_average(seen):
    g = seen.given
    nearest = g.x[np.argsort(abs(g.x - g.x0))[: g.k]]
    return from_moments(g.c * (np.mean(nearest**2) - g.x0**2), g.noise / g.k, g.noise)
