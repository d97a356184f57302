"""Clusterings and dendrograms by way of scipy."""

import numpy as np
from scipy.cluster.hierarchy import cophenet
from scipy.spatial.distance import cdist


def tree_of(dendrogram):
    """A drawn dendrogram as scipy's linkage matrix, in which observation i is leaf i - 1."""
    leaves = len(dendrogram.labels)
    sizes = [1] * leaves
    rows = []
    for fusion in dendrogram.fusions:
        pair = [
            int(dendrogram.labels[-side - 1]) - 1 if side < 0 else leaves + side - 1
            for side in (fusion.left, fusion.right)
        ]
        sizes.append(sum(sizes[member] for member in pair))
        rows.append([*pair, fusion.height, sizes[-1]])
    return np.array(rows, dtype=float)


def drawing_of(tree, drawings):
    """The one drawing that joins every pair of observations at the same height as the tree."""
    (found,) = (each for each in drawings if np.allclose(cophenet(tree_of(each)), cophenet(tree)))
    return found


def reassigned(points, labels):
    """The labels after one pass of K-means."""
    names = np.unique(labels)
    centroids = [points[labels == name].mean(axis=0) for name in names]
    return names[cdist(points, centroids).argmin(axis=1)]


def converged(points, labels):
    """The labels at which K-means stops."""
    while not np.array_equal(moved := reassigned(points, labels), labels):
        labels = moved
    return labels


def total_variation(points, labels):
    """Each cluster's squared distances over ordered pairs, divided by its size, in total."""
    clusters = (points[labels == name] for name in np.unique(labels))
    return sum(cdist(each, each, "sqeuclidean").sum() / len(each) for each in clusters)
