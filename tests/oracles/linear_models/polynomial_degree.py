import numpy as np
from numpy.polynomial.polynomial import polyval
from statsmodels.tools.eval_measures import bic

from tests.oracles.least_squares import model_with_r2
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import judged, truths_of


@solved("5d74b19f")
def degree_from_aic(seen):
    return only_least(seen.given.aic) + 1


@solved("ed4e9924")
def degree_from_criteria_table(seen):
    g = seen.given
    asked = judged(seen.text, {0: ["AIC selects"], 1: ["BIC selects"], 2: ["R² selects"]})
    return only_least((g.aic, g.bic, -g.r2_adj)[asked]) + 1


@solved("4d8a1eea")
def degree_from_criterion_plot(seen):
    (plot,) = seen.shown("plot")
    (curve,) = plot.series
    sign = -1 if "R²" in plot.y_label else 1
    return curve.x[only_least(sign * np.array(curve.y))]


@solved("7df2a7fd")
def degree_from_r2_list(seen):
    g = seen.given
    return only_least([-model_with_r2(g.n, k, r2).rsquared_adj for k, r2 in enumerate(g.r2, 1)]) + 1


@solved("c24f6474")
def degree_by_bic_from_aic(seen):
    g = seen.given
    parameters = np.arange(len(g.aic)) + 3
    return only_least(bic(parameters - g.aic / 2, g.n, parameters)) + 1


@solved("dcf0b8c1")
def choose_degree_then_predict(seen):
    g = seen.given
    degrees = np.arange(1, len(g.s) + 1)
    weight = np.log(g.n) if "by BIC" in seen.text else 2
    scores = g.s**2 * (g.n - degrees - 1) + weight * degrees * g.s[-1] ** 2
    return polyval(g.x0, g.b[only_least(scores)])


@solved("96775add")
def degree_from_validation_points(seen):
    g = seen.given
    return min(np.mean((g.y - polyval(g.x, curve)) ** 2) for curve in (g.a, g.b, g.c))


@solved("58b11da0")
def statements_on_errors_by_degree(seen):
    g = seen.given
    # Leaving a point out can only enlarge its residual.
    a_trains = all(g.a < g.b)
    training, held_out = (g.a, g.b) if a_trains else (g.b, g.a)
    best = only_least(held_out) + 1
    variances = training / (g.n - np.arange(1, 6) - 1)
    truths = {
        "gives no sign": best == 5,
        "Judged by cross-validation": best < 5,
        "Cross-validation selects": best == g.claimed,
        "higher adjusted R²": variances[g.j] < variances[g.j - 1],
        "lower adjusted R²": variances[g.j] > variances[g.j - 1],
        "Row A": a_trains,
        "Row B": not a_trains,
    }
    return truths_of(seen, truths)
