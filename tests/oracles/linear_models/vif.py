import numpy as np
from statsmodels.stats.outliers_influence import variance_inflation_factor

from tests.oracles.least_squares import correlated_pair, fit, with_intercept
from tests.oracles.searches import root
from tests.oracles.stamp import solved


def inflation(correlation):
    first, second, _ = correlated_pair(4, correlation)
    return variance_inflation_factor(with_intercept(first, second), 1)


def standard_error(n, s, sx, auxiliary_r2):
    x, other, rest = correlated_pair(n, np.sqrt(auxiliary_r2))
    return fit(s * np.sqrt(n - 3) * rest[0], sx * x, other).bse[1]


@solved("3ba0174e")
def vif_from_auxiliary_r2(seen):
    return inflation(np.sqrt(seen.given.r2j))


@solved("66711c3f")
def standard_error_from_vif(seen):
    g = seen.given
    return standard_error(g.n, g.s, g.sx, 1 - 1 / g.vif)


@solved("0ee25401")
def auxiliary_r2_from_standard_error(seen):
    g = seen.given
    uncorrelated = standard_error(g.n, np.sqrt(g.sse / (g.n - g.k - 1)), g.sx, 0)
    return root(lambda r2: uncorrelated / np.sqrt(1 - r2) - g.se, 0, 0.9999)


@solved("9449723f")
def vif_from_correlation_matrix(seen):
    return standard_error(10, 1, 1, seen.given.r12**2) / standard_error(10, 1, 1, 0)


@solved("334afe78")
def vif_from_predictor_data(seen):
    return variance_inflation_factor(with_intercept(seen.given.x1, seen.given.x2), 1)


@solved("8a7f3537")
def vif_from_a_second_regression(seen):
    g = seen.given
    if "second regression, of y" in seen.text:
        return seen.choice("cannot")
    return seen.nearest((g.n - 1) * g.sx**2 / ((g.n - g.k) * g.s**2))
