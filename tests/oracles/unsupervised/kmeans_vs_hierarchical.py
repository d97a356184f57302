import re

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from tests.oracles.clusters import converged, total_variation
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen, linkage_named, numbers_in, truths_of


@solved("bde1ce0b")
def kmeans_or_hierarchical(seen):
    return chosen(
        seen,
        {
            "K-means only": (
                "must be told",
                "can separate",
                "when rerun",
                "no observation changes",
                "recomputes",
                "several times",
            ),
            "Hierarchical clustering only": (
                "every number of clusters",
                "nest within",
                "as a tree",
                "one cluster fewer",
                "begins with as many",
            ),
            "Both": ("however unusual", "do not overlap", "homogeneous"),
            "All three": ("units are changed", "no response has been", "extreme observations"),
            "None": ("is sure to find", "needs a response", "true subgroups", "a probability"),
        },
    )


def clusters_in(text):
    return [set(numbers_in(each)) for each in re.findall("{.*?}", text)]


@solved("8501c212")
def nested_clustering(seen):
    halves = clusters_in(seen.text)
    (answer,) = (
        choice
        for choice in seen.choices
        if all(any(cluster <= half for half in halves) for cluster in clusters_in(choice))
    )
    return answer


@solved("d10b4b9d")
def kmeans_from_a_cut(seen):
    points = seen.given.x[:, None]
    start = fcluster(linkage(points, linkage_named(seen)), seen.given.k, "maxclust")
    return (total_variation(points, start) - total_variation(points, converged(points, start))) / 2


@solved("f4d02c78")
def statements_on_two_clusterings(seen):
    given = seen.given
    by_row, by_column = (np.count_nonzero(given.counts, axis=axis) for axis in (1, 0))
    matches = sum(1 for r, c in np.argwhere(given.counts) if by_row[r] == by_column[c] == 1)
    larger = given.counts.sum(axis=0).max() > given.counts.sum(axis=1).max()
    return truths_of(
        seen,
        {
            "clustering keeps": by_row[given.r - 1] == 1,
            "clustering splits": by_row[given.r - 1] > 1,
            "K-means keeps": by_column[given.c - 1] == 1,
            "K-means splits": by_column[given.c - 1] > 1,
            "No K-means cluster": matches == 0,
            "Some K-means cluster": matches > 0,
            "No hierarchical cluster": not larger,
            "The largest hierarchical": larger,
            "Some two agencies": matches < 3,
            "exactly the same way": matches == 3,
        },
    )
