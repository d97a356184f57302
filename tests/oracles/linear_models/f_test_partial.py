import numpy as np
from scipy.linalg import helmert
from statsmodels.regression.linear_model import OLS

from tests.oracles.least_squares import (
    fit,
    model_with,
    model_with_r2,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


def without_first(model, count):
    return OLS(model.model.endog, np.delete(model.model.exog, range(1, count + 1), axis=1)).fit()


def f_test(n, k, removed, full, reduced):
    model = model_with(n, k, explained=reduced - full, sse=full)
    return model.compare_f_test(without_first(model, removed))


@solved("f18454fa")
def partial_f_from_sums(seen):
    g = seen.given
    return f_test(g.n, g.k, g.q, g.full, g.reduced)[0]


@solved("c41fbccd")
def partial_f_for_a_factor(seen):
    g = seen.given
    added = g.levels - 1
    f, p, _ = f_test(g.n, g.numeric + added, added, 1 - g.r2_full, 1 - g.r2_reduced)
    return f, "Significant" if p < 0.05 else "Not significant"


@solved("97a5c210")
def partial_f_from_standard_errors(seen):
    g = seen.given
    extra = g.df1 - g.df2
    return f_test(g.df1 + 1, extra, extra, g.df2 * g.s_full**2, g.df1 * g.s_reduced**2)[0]


@solved("e51f1598")
def sse_after_dropping_one_predictor(seen):
    g = seen.given
    noise, first, *others = helmert(g.n)[: g.k + 1]
    x = first * np.sqrt(g.full / (g.n - g.k - 1)) / g.se
    return without_first(fit(g.b * x + np.sqrt(g.full) * noise, x, *others), 1).ssr


@solved("9f2e98fd")
def statements_on_nested_models(seen):
    g = seen.given
    small = model_with(g.n, g.k1, sse=g.reduced, explained=g.total - g.reduced)
    large = model_with(g.n, g.k2, sse=g.full, explained=g.total - g.full)
    return truths_of(
        seen,
        {
            "jointly significant": large.compare_f_test(small)[1] < 0.05,
            "1 has the higher": small.rsquared_adj > large.rsquared_adj,
            "2 has the higher": large.rsquared_adj > small.rsquared_adj,
            "1 has the lower": small.scale < large.scale,
            "2 has the lower": large.scale < small.scale,
            "denominator": large.df_resid == g.claimed_df,
            "greater than": large.rsquared > g.claimed_r2,
        },
    )


@solved("0daf3d40")
def anova_output_recover_reduced_model(seen):
    g = seen.given
    full_variance = g.drop / (2 * (g.levels - 1)) / g.f
    return np.sqrt((full_variance * (g.n - 2 * g.levels) + g.drop) / (g.n - 2))


@solved("9553015f")
def partial_f_for_separate_lines(seen):
    g = seen.given
    n = g.sizes.sum()
    apart = model_with(n, 2 * len(g.sizes) - 1, sse=(g.sizes - 2) @ g.errors**2)
    return apart.compare_f_test(model_with(n, 1, sse=(n - 2) * g.s**2))[0]


@solved("2b868131")
def partial_f_from_two_overall_f(seen):
    g = seen.given
    small, large = (
        model_with_r2(g.n, k, k * f / (k * f + g.n - k - 1))
        for k, f in [(g.k1, g.f1), (g.k2, g.f2)]
    )
    return large.compare_f_test(small)[0]


@solved("73ab17d8")
def partial_f_from_r2(seen):
    g = seen.given
    reduced, full = 1 - g.r2_reduced, 1 - g.r2_full
    return ((reduced - full) / g.q) / (full / (g.n - g.k - g.q - 1))
