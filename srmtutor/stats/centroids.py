"""The working of a K-means pass for any K, and the best of several runs. A point is a row."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from srmtutor.budget import spend
from srmtutor.stats import Array, UnfitError
from srmtutor.stats.kmeans import kmeans

__all__ = ["best_kmeans", "centroids", "nearest_centers", "squared_distances"]

_MOST_DISTANCES = 20_000


class Assignment(NamedTuple):
    labels: Array
    margin: float


def centroids(points: Array, labels: Array) -> Array:
    """The mean of each cluster's points, with a row for each label from the smallest."""
    if np.ndim(points) != 2 or labels.shape != (len(points),):
        raise UnfitError("it needs a matrix of points, and a label for each row")
    return np.array([points[labels == label].mean(axis=0) for label in np.unique(labels)])


def squared_distances(points: Array, centers: Array) -> Array:
    """The squared Euclidean distances, with a row for each point and a column for each center."""
    if np.ndim(points) != 2 or np.ndim(centers) != 2 or points.shape[1] != centers.shape[1]:
        raise UnfitError("it needs two matrices with the same columns")
    if len(points) * len(centers) > _MOST_DISTANCES:
        raise UnfitError(f"it finds at most {_MOST_DISTANCES} distances")
    spend(points.size * len(centers) / 500)
    return np.asarray(((points[:, None] - centers) ** 2).sum(axis=2))


def nearest_centers(points: Array, centers: Array) -> Assignment:
    """The row of the center nearest to each point. A `margin` of 0 is a tie."""
    squared = squared_distances(points, centers)
    if len(centers) < 2:
        raise UnfitError("it needs at least two centers")
    leads = np.diff(np.sort(squared))[:, 0]
    return Assignment(squared.argmin(axis=1) + 1.0, float(leads.min()))


def best_kmeans(rng: Generator, points: Array, clusters: int, starts: int) -> Array:
    """The labels from the best of that many runs, each begun at centers picked from the points."""
    distinct = np.unique(points, axis=0)
    if not 2 <= clusters <= len(distinct) or starts < 1:
        raise UnfitError("it needs a start, and from 2 clusters to one for each different point")
    runs = []
    for _ in range(starts):
        centers = rng.choice(distinct, clusters, replace=False)
        runs.append(kmeans(points, nearest_centers(points, centers).labels))
    return min(runs, key=lambda run: run.variation[-1]).labels
