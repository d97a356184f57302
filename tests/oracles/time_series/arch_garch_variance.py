import numpy as np

from tests.oracles.exam_tables import table_z
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("98c242f2")
def garch_next_variance(seen):
    g = seen.given
    return g.w + g.gamma * g.e**2 + g.delta * g.v


@solved("41f7afb4")
def garch_long_run_variance(seen):
    g = seen.given
    return root(lambda v: g.w + g.gamma1 * v + g.gamma2 * v + g.delta * v - v, 0, 1e4)


@solved("5744ad96")
def arch_volatility_from_returns(seen):
    g = seen.given
    return np.sqrt(g.w + (g.y[-2:] - g.mu) ** 2 @ [g.gamma2, g.gamma1])


@solved("710cbdc7")
def garch_variance_from_long_run(seen):
    g = seen.given
    # In departures from the long-run variance, w drops out.
    first = g.gamma * (g.e**2 - g.long) + g.delta * (g.sigma**2 - g.long)
    return g.long + g.gamma * first + g.delta * first


@solved("c6c3ec97")
def garch_limit_from_returns(seen):
    g = seen.given
    variance = g.long
    for y in (g.y1, g.y2):
        variance = g.long + g.gamma * ((y - g.mu) ** 2 - g.long) + g.delta * (variance - g.long)
    return g.mu - table_z(0.05) * np.sqrt(variance)


@solved("a94b85c2")
def arch_long_run_from_two_periods(seen):
    g = seen.given
    gamma, w = np.polyfit([(g.y1 - g.mu) ** 2, (g.y2 - g.mu) ** 2], [g.second, g.third], 1)
    return root(lambda v: w + gamma * v - v, 0, 1e4)


@solved("cfb3ccfe")
def statements_on_garch_model(seen):
    g = seen.given
    tomorrow = g.w + g.gamma * g.e**2 + g.delta * g.v
    long_run = g.w / (1 - g.gamma - g.delta)
    return truths_of(
        seen,
        {
            "would have given": abs(g.other) > abs(g.e),
            "is greater than": long_run > g.claimed,
            "is higher than the": tomorrow > long_run,
            "is higher than today": tomorrow > g.v,
            "no higher than the": tomorrow <= long_run,
            "no higher than today": tomorrow <= g.v,
        },
    )
