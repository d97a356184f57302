import numpy as np

from tests.oracles.exam_tables import t_interval
from tests.oracles.least_squares import (
    line_with,
)
from tests.oracles.stamp import solved


@solved("3633cd86")
def mean_response_standard_error(seen):
    g = seen.given
    line = line_with(g.n, sxx=g.sxx, sse=(g.n - 2) * g.s**2, xbar=g.xbar)
    return line.get_prediction([1, g.x0]).se_mean[0]


@solved("8ac8e141")
def mean_response_interval_from_slope_error(seen):
    g = seen.given
    sxx, sse = (g.s / g.se1) ** 2, (g.n - 2) * g.s**2
    line = line_with(g.n, sxx=sxx, sse=sse, slope=g.b1, intercept=g.b0, xbar=g.xbar)
    at = line.get_prediction([1, g.x0])
    return t_interval(at.predicted_mean[0], at.se_mean[0], line.df_resid)


@solved("e599d124")
def mean_response_from_covariances(seen):
    g = seen.given
    row = np.array([1, g.x0])
    return t_interval(row @ [g.b0, g.b1], np.sqrt(row @ g.v @ row), g.n - 2, 90)[1]


@solved("4d9a54a1")
def mean_response_interval_from_output(seen):
    g = seen.given
    n = g.df + 2
    xbar = np.sqrt(g.se0**2 - g.s**2 / n) / g.se1
    line = line_with(n, sxx=(g.s / g.se1) ** 2, sse=g.df * g.s**2, xbar=xbar)
    return np.ptp(t_interval(0, line.get_prediction([1, g.x0]).se_mean[0], g.df))
