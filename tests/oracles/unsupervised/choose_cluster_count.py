import numpy as np
from scipy.cluster.hierarchy import fcluster

from tests.oracles.clusters import tree_of
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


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


@solved("caadbfe1")
def reasoning_about_k(seen):
    words = {
        "misclassification": "needs labels",
        "curve flattens": "reasonable",
        "recurs across": "reasonable",
        "least total": "too many",
        "highest ratio": "too many",
        "finds a higher": "missed its optimum",
        "smallest cluster": "too few",
    }
    return seen.choice(by_phrase(seen, words))
