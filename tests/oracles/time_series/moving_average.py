import numpy as np
import pandas as pd

from tests.oracles.searches import root
from tests.oracles.stamp import solved


def window_at_19(seen):
    """A run of values ending at t = 19 with the stated average, and the oldest from the table."""
    g = seen.given
    times, values = (row[1:] for row in seen.shown("table")[0].rows)
    oldest = float(values[times.index(str(20 - g.k))])
    return [oldest] + [(g.k * g.s19 - oldest) / (g.k - 1)] * (g.k - 1)


@solved("507620f3")
def moving_average_forecast(seen):
    return pd.Series(seen.given.y).rolling(seen.given.k).mean().iloc[-1]


@solved("e63e2c92")
def moving_average_update(seen):
    return np.mean([*window_at_19(seen)[1:], seen.given.y20])


@solved("6efd727a")
def moving_average_recover_value(seen):
    kept = window_at_19(seen)[1:]
    return root(lambda y: np.mean([*kept, y]) - seen.given.s20, -1e4, 1e4)


@solved("b3c1a58d")
def double_moving_average_slope(seen):
    g = seen.given

    def gap(y):
        once = pd.Series(y).rolling(g.k).mean()
        return (once - once.rolling(g.k).mean()).iloc[-1]

    return gap(g.y) / gap(np.arange(len(g.y)))


@solved("d2818e2a")
def moving_average_one_step_errors(seen):
    y = pd.Series(seen.given.y)
    return ((y - y.rolling(seen.given.k).mean().shift()) ** 2).mean()
