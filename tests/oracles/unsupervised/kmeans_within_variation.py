import numpy as np
from scipy.spatial.distance import cdist, squareform

from tests.oracles.clusters import reassigned, total_variation
from tests.oracles.stamp import solved


def variation(points):
    """Squared distances over ordered pairs, divided by the number of points."""
    points = np.reshape(points, (len(points), -1))
    return cdist(points, points, "sqeuclidean").sum() / len(points)


@solved("c6e7707d")
def within_variation_from_pairs(seen):
    squared = squareform(seen.given.squared)
    return squared.sum() / len(squared)


@solved("ad25489e")
def total_within_variation(seen):
    given = seen.given
    return variation(np.c_[given.x1, given.y1]) + variation(np.c_[given.x2, given.y2])


@solved("2edd0f6b")
def within_variation_saved_by_move(seen):
    low, stray, high = seen.given.low, seen.given.stray, seen.given.high
    return variation([*low, stray]) + variation(high) - variation(low) - variation([stray, *high])


@solved("46be5b35")
def variation_after_a_pass(seen):
    points = np.c_[seen.given.x, seen.given.y]
    return total_variation(points, reassigned(points, seen.given.start))


@solved("d41fad81")
def variation_saved_from_kmeans_output(seen):
    within = seen.given.withinss.sum()
    return 2 * (within / (1 - seen.given.percent / 100) - within)
