import numpy as np
from scipy.linalg import helmert
from sklearn.metrics import mean_squared_error

from tests.oracles.least_squares import (
    fit,
    model_with,
)
from tests.oracles.stamp import solved


@solved("a57ae9b4")
def anova_residual_standard_error(seen):
    g = seen.given
    return np.sqrt(model_with(g.n, g.k, explained=g.ssreg, sse=g.sst - g.ssreg).scale)


@solved("9ecec11d")
def anova_fill_the_blanks(seen):
    g = seen.given
    k = round(g.ssreg / g.msreg)
    model = model_with(g.total_df + 1, k, explained=g.ssreg, sse=g.sst - g.ssreg)
    return model.nobs, model.mse_resid


@solved("151ad707")
def anova_from_slope_and_spreads(seen):
    g = seen.given
    r = g.b1 * g.sx / g.sy
    first, second = np.sqrt(g.n - 1) * helmert(g.n)[:2]
    return fit(g.sy * (r * first + np.sqrt(1 - r**2) * second), g.sx * first).mse_resid


@solved("d01ec389")
def anova_from_fitted_values(seen):
    g = seen.given
    return mean_squared_error(g.y, g.fitted) * len(g.y) / (len(g.y) - 2)


@solved("cbc01879")
def anova_s_after_adding_predictors(seen):
    g = seen.given
    total = g.ssreg + g.s**2 * (g.n - g.k - 1)
    return np.sqrt(model_with(g.n, g.k + g.q, sse=total - g.larger).scale)
