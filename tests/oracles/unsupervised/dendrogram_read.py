import numpy as np
from scipy.cluster.hierarchy import cophenet, fcluster, linkage
from scipy.spatial.distance import squareform

from tests.oracles.clusters import drawing_of, tree_of
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import linkage_named, numbers_in, truths_of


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


@solved("7bd9e7d9")
def lost_distance_from_dendrogram(seen):
    (table,) = seen.shown("table")
    cells = [row[1:] for row in table.rows[1:]]
    heights = cophenet(shown_tree(seen))

    def gives_the_dendrogram(lost):
        distances = np.array(
            [[lost if cell == "?" else cell for cell in row] for row in cells], float
        )
        tree = linkage(squareform(distances), linkage_named(seen))
        return np.allclose(cophenet(tree), heights, rtol=0, atol=0.06)

    numbers = list(filter(gives_the_dendrogram, seen.choices[:-1]))
    if len(numbers) != 1 or any(gives_the_dendrogram(float(numbers[0]) + by) for by in (-1, 1)):
        return seen.choice("cannot")
    return numbers[0]


@solved("095738f9")
def statements_on_a_dendrogram(seen):
    assert linkage_named(seen) == "complete"
    given, tree = seen.given, shown_tree(seen)
    heights = squareform(cophenet(tree))[given.a - 1]
    labels = fcluster(tree, given.k, "maxclust")
    smallest = np.bincount(labels)[1:].min()
    pair = next((numbers_in(each)[1:] for each in seen.statements if " are in " in each), [1, 1])
    together = labels[int(pair[0]) - 1] == labels[int(pair[1]) - 1]
    return truths_of(
        seen,
        {
            "A cut at": fcluster(tree, given.cut, "distance").max() == given.claimed,
            "No two": heights.max() <= given.bound,
            "Some two": heights.max() > given.bound,
            "more similar": heights[given.b - 1] < heights[given.c - 1],
            "at least two": smallest >= 2,
            "by itself": smallest == 1,
            "different clusters": not together,
            "the same cluster": together,
        },
    )
