import numpy as np

from tests.oracles.searches import root
from tests.oracles.stamp import solved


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
