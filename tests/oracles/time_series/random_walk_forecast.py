from itertools import count

import numpy as np
import pandas as pd

from tests.oracles.forecasts import chained
from tests.oracles.stamp import solved


@solved("dc29b322")
def random_walk_interval(seen):
    g = seen.given
    return g.latest + g.lead * g.drift + 2 * np.linalg.norm([g.s] * g.lead)


@solved("63bb0594")
def random_walk_se_from_data(seen):
    g = seen.given
    return np.sqrt(g.lead * pd.Series(g.y).diff().var())


@solved("3208ad1e")
def random_walk_forecast_from_levels(seen):
    g = seen.given
    return chained(np.diff(g.y).mean(), 1, g.y[-1], g.lead)


@solved("965efa1c")
def random_walk_interval_to_another_lead(seen):
    g = seen.given

    def limit(lead, side):
        return np.array([lead, side * 2 * np.sqrt(lead)])

    drift_and_sd = np.linalg.solve(
        [limit(g.near, -1), limit(g.near, 1)], [g.low - g.latest, g.high - g.latest]
    )
    return g.latest + limit(g.lead, -1) @ drift_and_sd


@solved("24ce71c4")
def random_walk_miss_from_steps(seen):
    g = seen.given
    latest = g.y0 + g.c.sum()
    return latest + g.later.sum() - chained(g.c.mean(), 1, latest, len(g.later))


@solved("35b06ae7")
def random_walk_interval_from_sums(seen):
    g = seen.given
    if "squares of the first differences" not in seen.text:
        return seen.choice("cannot")
    drift = (g.latest - g.earliest) / (g.n - 1)
    variance = (g.squares - (g.n - 1) * drift**2) / (g.n - 2)
    return seen.nearest(g.latest + g.lead * drift + 2 * np.sqrt(g.lead * variance))


@solved("88f9f276")
def random_walk_first_lead_below_floor(seen):
    g = seen.given
    drift = (g.latest - g.earliest) / (g.n - 1)
    return next(k for k in count(1) if g.latest + k * drift - 2 * np.sqrt(k * g.s2) < g.least)
