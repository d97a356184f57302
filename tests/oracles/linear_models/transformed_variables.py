import re

import numpy as np

from tests.oracles.least_squares import (
    fit,
    line_with,
)
from tests.oracles.stamp import solved


def prediction(g, x1, x2):
    return np.exp(g.b0) * x1**g.b1 * np.exp(g.b2) ** x2


@solved("9cbab46e")
def predict_from_log_model(seen):
    return prediction(seen.given, seen.given.x1, seen.given.x2)


@solved("f9bf676d")
def percent_change_in_log_model(seen):
    g = seen.given
    return 100 * prediction(g, 100 + g.rise, 3 + g.added) / prediction(g, 100, 3) - 100


@solved("81e34ddd")
def peak_of_fitted_quadratic(seen):
    curve = np.polynomial.Polynomial([seen.given.b0, seen.given.b1, seen.given.b2])
    return curve(curve.deriv().roots()[0])


@solved("96ac621e")
def slope_after_change_of_units(seen):
    dollars = {"thousands of dollars": 1000, "hundreds of dollars": 100, "dollars": 1}
    length = {"years": 12, "quarters": 3, "months": 1, "weeks": 7, "days": 1}
    old_y, new_y = (dollars[unit] for unit in re.findall(r"cost in (.*?dollars)", seen.text))
    old_x, new_x = (length[unit] for unit in re.findall(r"duration in (\w+)", seen.text))
    old = line_with(3, slope=seen.given.b1, sse=(seen.given.b1 / seen.given.t) ** 2).model
    return fit(old.endog * old_y / new_y, old.exog[:, 1] * old_x / new_x).bse[1]


@solved("26d4d111")
def log_log_scale_to_another_group(seen):
    g = seen.given
    b0 = np.log(g.known) - g.b1 * np.log(g.x1)
    return np.exp(b0 + g.b2 + (g.b1 + g.b3) * np.log(g.x2))


@solved("c67ff078")
def marginal_cost_from_a_log_quadratic(seen):
    g = seen.given
    below, above = np.exp(np.polyval([g.b2, g.b1, g.b0], np.log([g.x - 0.001, g.x + 0.001])))
    return (above - below) / 0.002
