import numpy as np
from statsmodels.regression.linear_model import OLS

from tests.oracles.least_squares import design_with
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
