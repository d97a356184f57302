import numpy as np
from sklearn.metrics import r2_score

from tests.oracles.least_squares import (
    fit,
    model_with,
)
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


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


@solved("5873e5e6")
def r2_from_line_and_residuals(seen):
    g = seen.given
    return fit(g.b0 + g.b1 * g.x + np.append(g.e, -g.e.sum()), g.x).rsquared


@solved("57eb8a50")
def s_from_two_regression_lines(seen):
    g = seen.given
    sxx = (g.n - 1) * g.sx**2
    sxy = g.b1 * sxx
    syy = sxy / g.d1
    return np.sqrt((syy - sxy**2 / sxx) / (g.n - 2))


@solved("ae9fd1f6")
def statements_on_an_anova_table(seen):
    g = seen.given
    model = model_with(g.k + g.df + 1, g.k, sse=g.sse, explained=g.explained)
    y = model.model.endog
    return truths_of(
        seen,
        {
            "at most": True,
            "could raise": False,
            "explains more": model.rsquared > g.claimed_r2,
            "was fitted to": len(y) == g.claimed_n,
            "correlation": np.corrcoef(y, model.fittedvalues)[0, 1] > g.claimed_r,
            "error is below": np.sqrt(model.scale) < g.claimed_s,
            "sample standard deviation": y.std(ddof=1) > g.claimed_sy,
        },
    )


@solved("b14120b0")
def r2_from_correlation(seen):
    return seen.given.r**2
