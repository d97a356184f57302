import numpy as np
from scipy import stats

from tests.oracles.exam_tables import t_interval, table_t
from tests.oracles.least_squares import (
    line_with,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("96f8dfec")
def slope_interval_from_percentiles(seen):
    g = seen.given
    return t_interval(g.b, g.se, g.n - 2)


@solved("4fc41688")
def coefficient_interval_change_level(seen):
    g = seen.given
    center, df = (g.low + g.high) / 2, g.n - g.k - 1
    error = (g.high - center) / t_interval(0, 1, df, g.old)[1]
    return t_interval(center, error, df, g.new)[0]


@solved("a4fa3338")
def interval_for_a_change_in_x(seen):
    g = seen.given
    line = line_with(g.n, sxx=g.sxx, sse=(g.n - 2) * g.s2, slope=g.b1)
    change = line.t_test([0, g.change])
    return t_interval(change.effect.item(), change.sd.item(), line.df_resid)


@solved("e5095fe2")
def coefficient_interval_from_table(seen):
    g = seen.given
    return t_interval(g.estimates[g.j], g.errors[g.j], g.n - len(g.estimates), g.level)[1]


@solved("a15d26f9")
def slope_interval_from_anova(seen):
    g = seen.given
    sxx = (g.df + 1) * g.vx
    sign = -1 if "negatively" in seen.text else 1
    line = line_with(g.df + 2, sxx=sxx, sse=g.sse, slope=sign * np.sqrt(g.explained / sxx))
    return t_interval(line.params[1], line.bse[1], g.df, g.level)[0]


@solved("2f2bc60c")
def coefficient_interval_from_p_value(seen):
    g = seen.given
    df = g.n - g.k - 1
    return np.ptp(t_interval(g.b, abs(g.b) / table_t(df, g.p / 2), df))


@solved("d65751c6")
def statements_on_a_coefficient_table(seen):
    g = seen.given
    t = stats.t(g.n - 4)
    above = t.sf(g.b / g.se)
    two_sided = 2 * t.sf(abs(g.b / g.se))
    return truths_of(
        seen,
        {
            "x2 is negative": 1 - above[2] < 0.05,
            "rejects a value": 2 * t.sf(abs(g.b[3] - g.d) / g.se[3]) < 0.05,
            "wholly above": above[0] < 0.05,
            "contains 0": two_sided[1] > 0.05,
            "excludes 0": two_sided[1] < 0.05,
            "below 0.01": two_sided[3] < 0.01,
        },
    )
