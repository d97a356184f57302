import numpy as np
from numpy.polynomial.polynomial import polyval

from tests.oracles.exam_tables import table_t
from tests.oracles.least_squares import model_with, model_with_inverse
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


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


@solved("5565945d")
def polynomial_f_from_adjusted_r2(seen):
    g = seen.given
    lower, higher = (
        model_with(g.n, k, sse=(1 - adjusted) * (g.n - k - 1))
        for k, adjusted in ((g.k1, g.low), (g.k2, g.high))
    )
    return higher.compare_f_test(lower)[0]


@solved("fb28afa4")
def quadratic_change_interval(seen):
    g = seen.given
    start, end = np.vander([g.x1, g.x2], 3, increasing=True)
    change = model_with_inverse(g.n, g.cov, 1, g.b).t_test(end - start)
    return change.effect.item() + table_t(g.n - 3, 0.025) * change.sd.item()


@solved("2826cefd")
def quadratic_prediction_from_sums(seen):
    g = seen.given
    fit = model_with_inverse(g.n, g.c, np.sqrt(g.sse / (g.n - 3)), g.c @ g.sums)
    at = fit.get_prediction(np.vander([g.x0], 3, increasing=True))
    error = at.se_obs if "prediction interval" in seen.text else at.se_mean
    return at.predicted_mean[0] + table_t(fit.df_resid, 0.025) * error[0]


@solved("de0389c5")
def top_coefficient_interval_from_anova(seen):
    g = seen.given
    n = g.df + g.k + 1
    f = model_with(n, g.k, sse=g.full).compare_f_test(model_with(n, g.k - 1, sse=g.reduced))[0]
    return g.b + table_t(g.df, 0.025) * abs(g.b) / np.sqrt(f)


@solved("f2c56404")
def statements_on_a_cubic_fit(seen):
    g = seen.given
    df, t = g.n - 4, g.b[3] / g.se[3]
    rejects = abs(t) > table_t(df, 0.025)
    refit_variance = (df + t**2) / (df + 1)
    rises = polyval(2, g.b) > polyval(1, g.b)
    truths = {
        "is not rejected": not rejects,
        "is rejected": rejects,
        "would lower": refit_variance > 1,
        "would raise": refit_variance < 1,
        "contains 0": not rejects,
        "excludes 0": rejects,
        "is higher": rises,
        "is no higher": not rises,
        "degrees of freedom": g.claimed_df == df,
    }
    return truths_of(seen, truths)
