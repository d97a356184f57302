import numpy as np
from statsmodels.tsa.ar_model import AutoReg
from statsmodels.tsa.stattools import acf

from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("4a47dc64")
def ar1_intercept_from_summaries(seen):
    g = seen.given
    return g.ybar - g.products / g.squares * g.ybar


@solved("a410d14f")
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


@solved("c35cf7a4")
def ar1_series_to_error_variance(seen):
    y = seen.given.y
    return np.var(y[1:] - acf(y, nlags=1)[1] * y[:-1], ddof=2)


@solved("08eeebef")
def statements_on_ar1_diagnostics(seen):
    g = seen.given
    significant = any(abs(g.left) * np.sqrt(g.size) > 1.96)
    return truths_of(
        seen,
        {
            "at least one": significant,
            "none of": not significant,
            "intercept": g.ybar * (1 - g.r[0]) > g.claimed,
            "meandering": g.r[0] > 0,
            "is higher": g.r[1] > g.r[0] ** 2,
            "no higher": g.r[1] <= g.r[0] ** 2,
        },
    )
