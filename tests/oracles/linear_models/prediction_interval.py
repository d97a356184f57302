import numpy as np

from tests.oracles.exam_tables import t_interval, table_t
from tests.oracles.least_squares import (
    fit,
    line_with,
)
from tests.oracles.stamp import solved


@solved("e540dd46")
def prediction_standard_error(seen):
    g = seen.given
    line = line_with(g.n, sxx=g.sxx, sse=(g.n - 2) * g.s**2, xbar=g.xbar)
    return line.get_prediction([1, g.x0]).se_obs[0]


@solved("69f2e8fb")
def prediction_interval_from_summaries(seen):
    g = seen.given
    sxx = (g.n - 1) * g.sx**2
    line = line_with(g.n, sxx=sxx, sse=g.sse, slope=g.b1, intercept=g.b0, xbar=g.xbar)
    at = line.get_prediction([1, g.x0])
    return t_interval(at.predicted_mean[0], at.se_obs[0], line.df_resid, g.level)


@solved("e2ee64e0")
def prediction_limit_from_mean_interval(seen):
    g = seen.given
    center, df = (g.low + g.high) / 2, g.n - g.k - 1
    mean_error = (g.high - center) / table_t(df, 0.025)
    return t_interval(center, np.hypot(g.s, mean_error), df)[1]


@solved("4cff2685")
def prediction_limit_from_rows(seen):
    g = seen.given
    new = fit(g.y, g.x).get_prediction([1, g.x0])
    return t_interval(new.predicted_mean[0], new.se_obs[0], len(g.x) - 2, g.level)[1]


@solved("d503ce69")
def prediction_limit_for_a_total(seen):
    g = seen.given
    line = line_with(g.n, sxx=g.sxx, sse=(g.n - 2) * g.s**2, xbar=g.xbar)
    shared = line.get_prediction([g.m, g.m * g.x0]).var_pred_mean[0]
    return t_interval(g.m * (g.b0 + g.b1 * g.x0), np.sqrt(shared + g.m * g.s**2), g.n - 2)[1]


@solved("8a911904")
def prediction_interval_from_s(seen):
    g = seen.given
    total, squares = g.n * g.xbar, (g.n - 1) * g.sx**2 + g.n * g.xbar**2
    row = np.array([1, g.x0])
    leverage = row @ np.linalg.solve([[g.n, total], [total, squares]], row)
    return t_interval(g.b0 + g.b1 * g.x0, g.s * np.sqrt(1 + leverage), g.n - 2, g.level)
