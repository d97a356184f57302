from tests.oracles.exam_tables import t_interval
from tests.oracles.least_squares import line_with
from tests.oracles.stamp import solved


@solved("96f8dfec")
def slope_interval_from_percentiles(seen):
    g = seen.given
    return t_interval(g.b, g.se, g.n - 2)


@solved("ca5a6f14")
def coefficient_interval_from_table(seen):
    g = seen.given
    return t_interval(g.estimates[g.j], g.errors[g.j], g.n - len(g.estimates), g.level)[1]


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
