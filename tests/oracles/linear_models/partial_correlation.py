import numpy as np
from statsmodels.regression.linear_model import OLS

from tests.oracles.least_squares import correlated_pair, fit, model_with
from tests.oracles.stamp import solved


def residuals_on(y, design):
    return OLS(y, design).fit().resid


def added_variable_correlation(model):
    y, design = model.endog, model.exog
    others = np.delete(design, 1, axis=1)
    return np.corrcoef(residuals_on(y, others), residuals_on(design[:, 1], others))[0, 1]


@solved("defcd49a")
def partial_correlation_from_t(seen):
    g = seen.given
    built = model_with(g.n, g.k, explained=g.b**2, sse=g.se**2 * (g.n - g.k - 1))
    return np.sign(g.b) * added_variable_correlation(built.model)


@solved("95c70a61")
def partial_correlation_from_two_fits(seen):
    g = seen.given
    built = model_with(10, 3, explained=g.sse1 - g.sse2, sse=g.sse2)
    return np.sign(g.b) * added_variable_correlation(built.model)


@solved("782db986")
def coefficient_from_added_variable_sums(seen):
    g = seen.given
    e1, e2, rest = correlated_pair(g.n, g.s12 / np.sqrt(g.s11 * g.s22))
    return fit(e1, e2, *rest[: g.k - 1]).tvalues[1]
