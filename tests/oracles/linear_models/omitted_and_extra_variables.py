import re

import numpy as np

from tests.oracles.least_squares import (
    correlated_pair,
    fit,
    with_intercept,
)
from tests.oracles.stamp import solved


@solved("7d3e233f")
def expected_slope_with_omitted_variable(seen):
    g = seen.given
    first, second, _ = correlated_pair(10, g.r)
    x1, x2 = g.s1 * first, g.s2 * second
    return fit(g.beta0 + g.beta1 * x1 + g.beta2 * x2, x1).params[1]


@solved("36d87b6c")
def effect_of_wrong_variable_list(seen):
    coefficient = float(re.search(r"of z is (-?\d+(?:\.\d+)?)", seen.text)[1])
    correlation = float(re.search(r"with x is (?:exactly )?(-?\d+(?:\.\d+)?)", seen.text)[1])
    if "includes z" in seen.text:
        return seen.choice("no extra" if correlation == 0 else "slope has extra")
    if coefficient == 0:
        return seen.choice("no extra")
    if correlation == 0:
        return seen.choice("s² is biased")
    x, z, _ = correlated_pair(10, correlation)
    return "Biased upward" if fit(coefficient * z, x).params[1] > 0 else "Biased downward"


@solved("cb574ef4")
def cost_of_omitting_the_only_predictor(seen):
    """Both errors include the new response's own variance, which cancels."""
    g = seen.given
    bias = g.beta1 * (g.x0 - g.x.mean())
    weights = [1, g.x0] @ np.linalg.pinv(with_intercept(g.x))
    return bias**2 + g.variance / len(g.x) - g.variance * (weights @ weights)


@solved("0f63bb96")
def restore_an_omitted_variable(seen):
    g = seen.given
    first, second, _ = correlated_pair(10, g.r)
    x1, x2 = g.s1 * first, g.s2 * second
    b1 = g.short - fit(g.b2 * x2, x1).params[1]
    return fit(b1 * x1 + g.b2 * x2, x2).params[1]
