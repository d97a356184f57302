import numpy as np
import pandas as pd

from tests.oracles.forecasts import chained
from tests.oracles.stamp import solved


@solved("dc29b322")
def random_walk_interval(seen):
    g = seen.given
    return g.latest + g.lead * g.drift + 2 * np.linalg.norm([g.s] * g.lead)


@solved("e6133b12")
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
