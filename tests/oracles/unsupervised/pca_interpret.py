import numpy as np
from scipy.spatial.distance import cosine

from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


def named_points(series):
    return dict(zip(series.names, np.column_stack([series.x, series.y]), strict=True))


def extreme(seen, values):
    return only_least(values if "lowest" in seen.text else -values) + 1


@solved("4b2c9099")
def profile_from_loadings(seen):
    given = seen.given
    return extreme(seen, given.profiles @ (given.b if "score on PC2" in seen.text else given.a))


@solved("d7707b83")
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


@solved("d5f09034")
def variance_kept_despite_a_tiny_loading(seen):
    given = seen.given
    loadings = np.c_[given.a, given.b]
    covariances = loadings @ np.diag([given.d1**2, given.d2**2]) @ loadings.T
    return (np.diag(covariances) / given.s**2)[given.j - 1]


@solved("dbd1bb4d")
def statements_on_a_loading_table(seen):
    given = seen.given
    return truths_of(
        seen,
        {
            f"above the mean on X{given.k}": given.a[given.k - 1] > 0,
            f"X{given.k} has the most influence": np.argmax(abs(given.a)) + 1 == given.k,
            "is the worst": False,
            "could still be the best": True,
            "together explain": np.sum(given.d**2) / 4 > given.claimed / 100,
            "makes up as much": True,
            "makes up less": False,
        },
    )
