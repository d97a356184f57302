import numpy as np

from tests.oracles.stamp import solved


def heights(seen):
    (plot,) = seen.shown("plot")
    return np.array(plot.series[0].y)


@solved("d9666793")
def scree_components_for_target(seen):
    return np.flatnonzero(np.cumsum(heights(seen)) >= seen.given.target)[0] + 1


@solved("76821e7b")
def scree_elbow(seen):
    shares = heights(seen)
    return np.argmax(shares[:-1] / shares[1:]) + 1


@solved("adb10cda")
def variance_from_cumulative_plot(seen):
    shares = np.diff(heights(seen), prepend=0) / 100
    return shares[seen.given.m - 1] * len(shares)
