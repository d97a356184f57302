import re

from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from tests.oracles.clusters import drawing_of
from tests.oracles.displays import table_body
from tests.oracles.stamp import solved
from tests.oracles.wording import linkage_named


def tree_from_table(seen):
    return linkage(squareform(table_body(seen)), linkage_named(seen))


@solved("6f1f29c3")
def second_fusion_height(seen):
    return tree_from_table(seen)[1, 2]


@solved("e1fe9c16")
def sequence_of_fusions(seen):
    return tree_from_table(seen)[-2, 2]


@solved("dd1ff1d5")
def cluster_size_on_a_line(seen):
    values = table_body(seen).T
    labels = fcluster(linkage(values, linkage_named(seen)), 2, "maxclust")
    return values[labels == labels[0]].mean()


@solved("739ab4f1")
def dendrogram_from_table(seen):
    return drawing_of(tree_from_table(seen), seen.choices)


@solved("70725def")
def cutree_from_dist_output(seen):
    given = seen.given
    tree = linkage(given.pairs, re.search(r'method = "(\w+)"', seen.text)[1])
    labels = fcluster(tree, given.k, "maxclust")
    return given.policies[labels == labels[given.i - 1]].sum()
