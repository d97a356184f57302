import numpy as np
from scipy.cluster.hierarchy import cophenet, fcluster
from scipy.spatial.distance import squareform

from tests.oracles.clusters import drawing_of, tree_of
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import numbers_in


def shown_tree(seen):
    (dendrogram,) = seen.shown("dendrogram")
    return tree_of(dendrogram)


@solved("b7aaeb27")
def clusters_at_a_cut(seen):
    return fcluster(shown_tree(seen), seen.given.cut, "distance").max()


@solved("046df97e")
def cluster_size_from_dendrogram(seen):
    labels = fcluster(shown_tree(seen), seen.given.k, "maxclust")
    return np.sum(labels == labels[seen.given.i - 1])


@solved("7c07bde4")
def most_similar_pair_in_dendrogram(seen):
    heights = squareform(cophenet(shown_tree(seen)))
    one, other = np.array([numbers_in(pair) for pair in seen.choices], int).T - 1
    return seen.choices[only_least(heights[one, other])]


@solved("b7b45733")
def equivalent_dendrogram(seen):
    return drawing_of(shown_tree(seen), seen.choices)
