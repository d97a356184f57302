import numpy as np
from sklearn.metrics import r2_score

from tests.oracles.least_squares import model_with
from tests.oracles.searches import root
from tests.oracles.stamp import solved


@solved("a4cce33f")
def r2_from_sums(seen):
    return model_with(20, 2, sse=seen.given.sse, explained=seen.given.explained).rsquared


@solved("4d5f0e57")
def total_sum_of_squares_from_r2(seen):
    g = seen.given
    return root(lambda total: (total - g.sse) / total - g.r2, g.sse, 1e9)


@solved("2a9dca23")
def correlation_from_s_and_variance(seen):
    g = seen.given
    error = g.s**2 * (g.n - 2)
    fit = model_with(g.n, 1, sse=error, explained=g.sy**2 * (g.n - 1) - error)
    return np.corrcoef(np.sign(g.b1) * fit.model.exog[:, 1], fit.model.endog)[0, 1]


@solved("2cc26665")
def r2_from_observed_and_fitted(seen):
    return r2_score(seen.given.y, seen.given.fitted)
