import numpy as np
from scipy.linalg import helmert

from tests.oracles.least_squares import (
    fit,
    sample_with,
)
from tests.oracles.stamp import solved


@solved("0b45f3f1")
def slr_line_from_centered_sums(seen):
    g = seen.given
    # The normal equations, in raw moments, for any sample size.
    n = 10
    left = [[n, n * g.xbar], [n * g.xbar, g.sxx + n * g.xbar**2]]
    intercept, slope = np.linalg.solve(left, [n * g.ybar, g.sxy + n * g.xbar * g.ybar])
    return slope, intercept


@solved("a368233b")
def slr_prediction_from_rows(seen):
    g = seen.given
    return fit(g.y, g.x).predict([1, g.x0])[0]


@solved("0ca1a6fe")
def slr_residual_from_correlation(seen):
    g = seen.given
    first, second = helmert(3)
    x = g.xbar + g.sx * first
    y = g.ybar + g.sy * (g.r * first + np.sqrt(1 - g.r**2) * second)
    return g.y0 - fit(y, x).predict([1, g.x0])[0]


@solved("d5f1a30e")
def slr_intercept_from_raw_totals(seen):
    g = seen.given
    return np.linalg.solve([[g.n, g.tx], [g.tx, g.txx]], [g.ty, g.txy])[0]


@solved("22452a59")
def slr_slope_from_grouped_data(seen):
    g = seen.given
    return fit(np.repeat(g.average, g.count), np.repeat(g.x, g.count)).params[1]


@solved("f512bfc9")
def slr_slope_after_adding_a_point(seen):
    g = seen.given
    x = sample_with(g.n, g.xbar, g.sx)
    return fit(np.append(g.b0 + g.b1 * x, g.y0), np.append(x, g.x0)).params[1]


@solved("e6cc4a3b")
def slr_line_from_correlation(seen):
    g = seen.given
    slope = g.r * g.sx * g.sy / g.sx**2
    return slope, g.ybar - slope * g.xbar


@solved("33bcef1c")
def prediction_from_coefficients(seen):
    g = seen.given
    return g.b0 + g.b @ g.x
