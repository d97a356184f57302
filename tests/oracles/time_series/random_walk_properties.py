import numpy as np

from tests.oracles.exam_tables import table_phi
from tests.oracles.forecasts import chained
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("238213f6")
def random_walk_moments(seen):
    g = seen.given
    return chained(g.mu, 1, g.y0, g.t), chained(g.sigma**2, 1, 0, g.t)


@solved("a3900b91")
def random_walk_tail_probability(seen):
    g = seen.given
    steps = g.later - g.now
    return table_phi((g.current + steps * g.mu - g.target) / np.sqrt(steps * g.sigma**2))


@solved("3be2dac6")
def identify_random_walk(seen):
    return chosen(
        seen,
        {
            "walk with drift": ["differences average 3", "mean -2"],
            "linear trend": ["residuals from a fitted line"],
            "about a constant": ["spread, and no autocorrelation"],
            "without drift": ["no pull toward"],
            "AR(1)": ["keeps returning"],
        },
    )
