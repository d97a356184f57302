import re

from tests.oracles.least_squares import line_with, model_with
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


@solved("8fd3f3cb")
def r2_from_overall_f(seen):
    g = seen.given
    return model_with(g.df + g.k + 1, g.k, explained=g.f * g.k, sse=g.df).rsquared


@solved("9ae5e64c")
def slope_error_from_anova(seen):
    g = seen.given
    return line_with(g.n, sxx=g.ssreg / g.b1**2, sse=g.sse, slope=g.b1).bse[1]
