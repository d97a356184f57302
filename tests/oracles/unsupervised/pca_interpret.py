import numpy as np
from scipy.spatial.distance import cosine

from tests.oracles.searches import only_least
from tests.oracles.stamp import solved


def named_points(series):
    return dict(zip(series.names, np.column_stack([series.x, series.y]), strict=True))


def extreme(seen, values):
    return only_least(values if "lowest" in seen.text else -values) + 1


@solved("4b2c9099")
def profile_from_loadings(seen):
    given = seen.given
    return extreme(seen, given.profiles @ (given.b if "score on PC2" in seen.text else given.a))


@solved("04ddbd75")
def biplot_extreme_observation(seen):
    (plot,) = seen.shown("plot")
    scores, arrows = map(named_points, plot.series)
    return extreme(seen, np.array([*scores.values()]) @ arrows[f"X{seen.given.j}"])


@solved("87201b50")
def biplot_correlated_variables(seen):
    (plot,) = seen.shown("plot")
    arrows = named_points(plot.series[0])
    pick = min if "positive" in seen.text else max
    return pick(seen.choices, key=lambda pair: cosine(*map(arrows.get, pair.split(" and "))))
