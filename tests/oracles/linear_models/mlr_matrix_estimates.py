import re

import numpy as np
from statsmodels.regression.linear_model import OLS

from tests.oracles.exam_tables import t_interval
from tests.oracles.least_squares import (
    design_with,
    model_with_inverse,
)
from tests.oracles.stamp import solved


@solved("8571f286")
def mlr_coefficient_from_inverse(seen):
    g = seen.given
    return np.linalg.solve(np.linalg.inv(g.c), g.xty)[g.j]


@solved("da4ef9c8")
def mlr_standard_error_from_diagonal(seen):
    g = seen.given
    x, noise = design_with(5, np.diag(1 / g.diagonal))
    return OLS(g.s * noise, x).fit().bse[g.j]


@solved("ad7dcbd7")
def mlr_standard_error_of_difference(seen):
    g = seen.given
    x, noise = design_with(g.n, np.linalg.inv(g.c))
    sign = -1 if "b₁ - b₂" in seen.text else 1
    return OLS(np.sqrt(g.sse) * noise, x).fit().t_test([0, 1, sign]).sd.item()


@solved("9f28c4c0")
def mlr_error_variance_from_cross_products(seen):
    g = seen.given
    x, noise = design_with(g.d[0], np.diag(g.d))
    fitted = np.linalg.lstsq(x.T, g.xty)[0]
    return OLS(fitted + np.sqrt(g.yty - fitted @ fitted) * noise, x).fit().scale


@solved("1e3eadc9")
def mlr_solve_normal_equations(seen):
    return np.linalg.solve(seen.given.xtx, seen.given.xty)[1]


@solved("a1f0f1f2")
def mlr_t_with_reordered_columns(seen):
    g = seen.given
    columns = re.split(", | and ", re.search("X are (.*), in that order", seen.text)[1])
    j = columns.index("x" + re.search("that β(.) = 0", seen.text)[1])
    s = np.sqrt((g.sst - g.explained) / (g.n - 3))
    return model_with_inverse(g.n, g.c, s, g.estimates).tvalues[j]


@solved("8c88b6ef")
def mlr_prediction_limit_from_inverse(seen):
    g = seen.given
    model = model_with_inverse(g.n, g.c, np.sqrt(g.sse / (g.n - 3)), g.b)
    new = model.get_prediction([1, g.x1, g.x2])
    return t_interval(new.predicted_mean[0], new.se_obs[0], g.n - 3)[1]
