import numpy as np
from statsmodels.tools.eval_measures import bic

from tests.oracles.least_squares import model_with_r2
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import judged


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
