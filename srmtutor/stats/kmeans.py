"""K-means from starting labels, with all points reassigned at once in each pass."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from srmtutor.budget import spend
from srmtutor.stats import Array, UnfitError

__all__ = ["cluster_sets", "kmeans", "within_variation"]

_MOST_POINTS = 200
_MOST_PASSES = 100


class Passes(NamedTuple):
    labels: Array
    passes: int
    history: Array
    variation: Array
    margin: float


def _members(labels: Array) -> list[NDArray[np.bool_]]:
    """Mark the points of each cluster."""
    clusters = np.unique(labels)
    if not np.array_equal(clusters, np.arange(1, len(clusters) + 1)):
        raise UnfitError("clusters are numbered from 1, and none may be empty")
    return [labels == cluster for cluster in clusters]


def _rows(points: Array) -> Array:
    if len(points) > _MOST_POINTS:
        raise UnfitError(f"it clusters at most {_MOST_POINTS} points")
    return points.reshape(len(points), -1)


def within_variation(points: Array, labels: Array) -> Array:
    """For each cluster, twice the sum of squares about its centroid. A point is a row or item."""
    clusters = [_rows(points)[inside] for inside in _members(labels)]
    return np.array([2 * ((rows - rows.mean(axis=0)) ** 2).sum() for rows in clusters])


def kmeans(points: Array, labels: Array) -> Passes:
    """The passes of K-means, until one moves no point.

    Row 1 of `history` is the start, and a `margin` of 0 is a tie.
    """
    rows = _rows(points)
    count = len(_members(labels))
    if count < 2 or len(labels) != len(rows):
        raise UnfitError("it needs a label for each point, and at least two clusters")
    history = [labels]
    margin = np.inf
    for passes in range(1, _MOST_PASSES + 1):
        spend(count * (10 + rows.size / 500))
        centroids = np.array([rows[labels == k].mean(axis=0) for k in range(1, count + 1)])
        squared = ((rows[:, None] - centroids) ** 2).sum(axis=2)
        margin = min(margin, np.diff(np.sort(squared))[:, 0].min())
        nearest = squared.argmin(axis=1) + 1.0
        if np.array_equal(nearest, labels):
            variation = np.array([within_variation(rows, each).sum() for each in history])
            return Passes(labels, passes, np.array(history), variation, margin)
        if len(np.unique(nearest)) < count:
            raise UnfitError("a cluster loses all its points")
        labels = nearest
        history.append(labels)
    raise UnfitError(f"it does not settle in {_MOST_PASSES} passes")


def cluster_sets(labels: Array) -> str:
    """The clusters as sets of positions, as in '{1, 3} {2}', whatever their labels are."""
    sets = (np.flatnonzero(labels == label) + 1 for label in dict.fromkeys(labels.tolist()))
    return " ".join("{" + ", ".join(map(str, members)) + "}" for members in sets)
