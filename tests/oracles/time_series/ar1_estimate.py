import numpy as np
from statsmodels.tsa.ar_model import AutoReg
from statsmodels.tsa.stattools import acf

from tests.oracles.stamp import solved


@solved("4a47dc64")
def ar1_intercept_from_summaries(seen):
    g = seen.given
    return g.ybar - g.products / g.squares * g.ybar


@solved("0f02efc2")
def ar1_error_variance_from_fit(seen):
    g = seen.given
    return np.var(g.y[1:] - g.b0 - g.b1 * g.y[:-1], ddof=2)


@solved("b3baf6f4")
def ar1_approximate_fit_from_data(seen):
    y = seen.given.y
    slope = acf(y, nlags=1)[1]
    return slope, np.mean(y - slope * y)


@solved("9963b7a3")
def ar1_exact_least_squares_slope(seen):
    return AutoReg(seen.given.y, lags=1).fit().params[1]
