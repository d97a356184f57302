import numpy as np

from tests.oracles.exam_tables import table_t
from tests.oracles.least_squares import model_with, model_with_inverse
from tests.oracles.stamp import solved


@solved("1e4855ac")
def polynomial_residual_standard_error(seen):
    g = seen.given
    fit = model_with(g.n, g.k, sse=g.sse)
    return fit.df_resid, np.sqrt(fit.scale)


@solved("d03f33e4")
def polynomial_coefficient_standard_error(seen):
    g = seen.given
    return model_with_inverse(20, np.diag(g.diagonal), np.sqrt(g.mse), np.ones(4)).bse[g.j]


@solved("363332a7")
def polynomial_top_term_test(seen):
    g = seen.given
    s = np.sqrt(model_with(g.n, g.k, sse=g.sse).scale)
    fit = model_with_inverse(g.n, g.entry * np.eye(g.k + 1), s, np.full(g.k + 1, g.b))
    return fit.tvalues[-1], "Reject" if fit.pvalues[-1] < 0.05 else "Do not reject"


@solved("e64f3eb1")
def polynomial_coefficient_interval(seen):
    g = seen.given
    fit = model_with_inverse(g.n, g.c, g.s, [1, 1, g.b])
    return fit.params[2] + table_t(fit.df_resid, (100 - g.level) / 200) * fit.bse[2]


@solved("4787e0a0")
def polynomial_interval_at_a_point(seen):
    g = seen.given
    point = np.vander([g.x0], 3, increasing=True)
    fit = model_with_inverse(g.n, np.eye(3) * g.h / np.sum(point**2), g.s, [g.b0, g.b1, g.b2])
    at = fit.get_prediction(point)
    error = at.se_obs if "prediction interval" in seen.text else at.se_mean
    return at.predicted_mean[0] + table_t(fit.df_resid, 0.025) * error[0]


@solved("50116fc0")
def polynomial_standard_errors_from_matrix(seen):
    g = seen.given
    fit = model_with_inverse(20, g.c, g.s, np.ones(3))
    at = fit.get_prediction(np.vander([g.x0], 3, increasing=True))
    return at.se_mean[0], at.se_obs[0]
