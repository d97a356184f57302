import numpy as np

from tests.oracles.forecasts import smoothed
from tests.oracles.searches import root
from tests.oracles.stamp import solved


@solved("46403fd6")
def exponential_smoothing_one_update(seen):
    g = seen.given
    return smoothed(g.old, [g.y], g.w)[-1]


@solved("97ffddfa")
def exponential_smoothing_forecast(seen):
    g = seen.given
    return smoothed(g.s0, [g.y1, g.y2, g.y3, g.y4], g.w)[-1]


@solved("4fff456a")
def exponential_smoothing_squared_errors(seen):
    g = seen.given
    y = [g.y1, g.y2, g.y3]
    return np.sum((y - smoothed(g.s0, y, g.w)[:-1]) ** 2)


@solved("298454d4")
def exponential_smoothing_recover_weight(seen):
    g = seen.given
    w = root(lambda w: smoothed(g.s7, [g.y8], w)[-1] - g.s8, 0.001, 0.999)
    return smoothed(g.s8, [g.y9], w)[-1]


@solved("36f5c6ef")
def exponential_smoothing_choose_weight(seen):
    g = seen.given
    paths = (smoothed(g.y[0], g.y, w) for w in (g.low, g.high))
    return min(paths, key=lambda path: np.sum((g.y - path[:-1]) ** 2))[-1]


@solved("4a79c73a")
def exponential_against_moving_average(seen):
    g = seen.given
    return abs(g.y[-g.k :].mean() - smoothed(g.old, g.y[4:], g.w)[-1])
