import numpy as np
from scipy.spatial.distance import cdist, squareform

from tests.oracles.stamp import solved


def variation(points):
    """Squared distances over ordered pairs, divided by the number of points."""
    points = np.reshape(points, (len(points), -1))
    return cdist(points, points, "sqeuclidean").sum() / len(points)


@solved("c2cdc65a")
def within_variation_from_pairs(seen):
    squared = squareform(seen.given.squared)
    return squared.sum() / len(squared)


@solved("34e60460")
def total_within_variation(seen):
    given = seen.given
    return variation(np.c_[given.x1, given.y1]) + variation(np.c_[given.x2, given.y2])


@solved("eade330e")
def within_variation_saved_by_move(seen):
    low, stray, high = seen.given.low, seen.given.stray, seen.given.high
    return variation([*low, stray]) + variation(high) - variation(low) - variation([stray, *high])
