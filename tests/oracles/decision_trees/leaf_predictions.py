import numpy as np

from tests.oracles.displays import records
from tests.oracles.drawn_trees import follow
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import stated_point


def leaf_mates(seen):
    (tree,) = seen.shown("tree")
    leaf = follow(tree, stated_point(seen))
    return [row for row in records(seen) if follow(tree, row) == leaf]


@solved("3edb9dea")
def leaf_mean_from_data(seen):
    return np.mean([row["Y"] for row in leaf_mates(seen)])


@solved("975f4f4b")
def leaf_majority_test_errors(seen):
    g = seen.given
    assert all(g.claims != g.clear)
    missed = np.where(g.claims > g.clear, g.test_clear, g.test_claims)
    return missed.sum() / (g.test_claims + g.test_clear).sum()


@solved("64a91147")
def leaf_mean_from_parent(seen):
    g = seen.given
    sizes = [g.n_left, g.n - g.n_left]
    return root(lambda mean: np.average([g.left, mean], weights=sizes) - g.parent, 0, 1e5)


@solved("f6fbc796")
def leaf_class_share_from_data(seen):
    return np.mean([row["Class"] == "Yes" for row in leaf_mates(seen)])
