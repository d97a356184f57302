import numpy as np
from statsmodels.regression.linear_model import OLS

from tests.oracles.least_squares import first_row_with, fit
from tests.oracles.seen import within_tolerance
from tests.oracles.stamp import solved


@solved("2ee40790")
def standardized_residual(seen):
    g = seen.given
    row = first_row_with(60, 1, leverage=g.h, residual=g.y - g.fitted, sse=58 * g.s**2)
    return row.resid_studentized_internal[0]


@solved("b6151724")
@within_tolerance
def studentized_residual_from_refit(seen):
    # This refits, where the question rounds the second error sum of squares.
    g = seen.given
    model = first_row_with(g.n, g.k, leverage=g.h, residual=g.e, sse=g.sse).results.model
    refit = OLS(model.endog[1:], model.exog[1:]).fit()
    forecast = refit.get_prediction(model.exog[:1])
    return (model.endog[0] - forecast.predicted_mean[0]) / forecast.se_obs[0]


@solved("407a0f0c")
def count_outliers_from_residuals(seen):
    g = seen.given
    variances = g.sse / (g.n - g.k - 1) * (1 - g.h)
    return np.sum(g.e**2 > 4 * variances)


@solved("8fee34a4")
def standardized_residual_from_data(seen):
    g = seen.given
    return fit(g.y, g.x).get_influence().resid_studentized_internal[g.i - 1]
