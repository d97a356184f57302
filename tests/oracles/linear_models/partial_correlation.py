import re

import numpy as np
from statsmodels.regression.linear_model import OLS

from tests.oracles.displays import plotted
from tests.oracles.least_squares import (
    correlated_pair,
    fit,
    model_with,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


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


@solved("6e82a917")
def residual_se_from_partial_regression_plot(seen):
    x, y = plotted(seen)
    return np.sqrt(fit(y, x).ssr / (len(x) - seen.given.k - 1))


@solved("c790cdfb")
def r2_from_correlation_matrix_and_partial(seen):
    g = seen.given
    partial = float(re.search(r"plot for x₂ is (-?\d\.\d+)", seen.text)[1])
    return 1 - (1 - g.r1**2) * (1 - partial**2)


@solved("5290cb49")
def statements_on_a_scatterplot_matrix(seen):
    g = seen.given
    first, second, between = fit(g.y, g.x1), fit(g.y, g.x2), np.corrcoef(g.x1, g.x2)[0, 1]
    return truths_of(
        seen,
        {
            "higher R² on x₁": first.rsquared > second.rsquared,
            "higher R² on x₂": second.rsquared > first.rsquared,
            "negative slope": second.params[1] < 0,
            "positive slope": second.params[1] > 0,
            "held fixed": False,
            "ignored": True,
            "negatively": between < 0,
            "positively": between > 0,
        },
    )
