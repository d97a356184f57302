from itertools import combinations

import numpy as np
from scipy.cluster.hierarchy import fcluster

from tests.oracles.clusters import tree_of
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen, numbers_in


@solved("1cd5288c")
def elbow_in_variation(seen):
    (plot,) = seen.shown("plot")
    (curve,) = plot.series
    falls = -np.diff(curve.y)
    return curve.x[np.argmax(falls[:-1] / falls[1:]) + 1]


@solved("bf4b7d2e")
def widest_gap_in_dendrogram(seen):
    tree = tree_of(*seen.shown("dendrogram"))
    below = only_least(-np.diff(tree[:, 2]))
    return fcluster(tree, tree[below : below + 2, 2].mean(), "distance").max()


@solved("3a2ab1b4")
def reasoning_about_k(seen):
    if "once for each" in seen.text:
        totals = numbers_in(seen.text.split("variations of")[1])[:4]
        if np.diff(totals).max() > 0:
            return seen.choice("missed its optimum")
    return chosen(
        seen,
        {
            "needs labels": ("misclassification", "true customer types"),
            "reasonable": ("recurs across", "reappear", "long stretch", "describe and act"),
            "too many": (
                "least total",
                "highest ratio",
                "total is the lowest",
                "least mean distance",
                "within a cluster is least",
            ),
            "too few": ("smallest cluster", "least between-cluster", "as high as possible"),
            "missed its optimum": ("finds a higher",),
        },
    )


@solved("3ed6e525")
def cost_of_one_cluster_fewer(seen):
    given = seen.given

    def rise(pair):
        means, sizes = np.c_[given.mean1, given.mean2][list(pair)], given.sizes[list(pair)]
        return np.sum(sizes @ (means - np.average(means, axis=0, weights=sizes)) ** 2)

    return given.withinss.sum() + min(map(rise, combinations(range(3), 2)))
