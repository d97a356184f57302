import re

from scipy import stats

from tests.oracles.least_squares import (
    line_with,
    model_with,
    sample_with,
)
from tests.oracles.stamp import solved


@solved("100e6870")
def overall_f_from_sums(seen):
    g = seen.given
    return model_with(g.n, g.k, explained=g.sst - g.sse, sse=g.sse).fvalue


@solved("a05982be")
def overall_f_decision_from_r2(seen):
    g = seen.given
    k = int(re.search(r"(\d+) coefficients", seen.text)[1]) - 1
    model = model_with(g.n, k, explained=g.r2, sse=1 - g.r2)
    return model.fvalue, "Reject" if model.f_pvalue < 0.05 else "Do not reject"


@solved("9ae5e64c")
def slope_error_from_anova(seen):
    g = seen.given
    return line_with(g.n, sxx=g.ssreg / g.b1**2, sse=g.sse, slope=g.b1).bse[1]


@solved("11f93caf")
def r2_from_overall_f(seen):
    g = seen.given
    return model_with(g.k + g.df + 1, g.k, sse=g.df, explained=g.k * g.f).rsquared


@solved("9e5b9185")
def overall_f_from_two_standard_deviations(seen):
    g = seen.given
    if f"fitted to {g.n} " not in seen.text:
        return seen.choice("cannot")
    sse = (g.n - g.k - 1) * g.s**2
    return seen.nearest(model_with(g.n, g.k, sse=sse, explained=(g.n - 1) * g.sy**2 - sse).fvalue)


@solved("b54c1461")
def overall_f_from_class_summaries(seen):
    g = seen.given
    return stats.f_oneway(*map(sample_with, g.sizes, g.means, g.sds)).statistic
