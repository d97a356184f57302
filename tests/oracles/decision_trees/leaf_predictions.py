import re

import numpy as np

from tests.oracles.displays import records
from tests.oracles.drawn_trees import (
    follow,
    leaf_of,
    leaves_reached,
)
from tests.oracles.searches import root
from tests.oracles.splits import (
    means_by_leaf,
    rss_by_leaf,
)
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


@solved("b4491cfd")
def leaf_means_then_test_mse(seen):
    g, (tree,) = seen.given, seen.shown("tree")
    training = leaves_reached(tree, seen.text, X1=g.x1, X2=g.x2)
    test = leaves_reached(tree, seen.text, X1=g.test_x1, X2=g.test_x2)
    return np.mean((g.test_y - means_by_leaf(training, g.y, test)) ** 2)


@solved("74a4bdfd")
def leaf_means_from_groups(seen):
    g = seen.given
    claims = np.repeat([leaf_of(seen, row) for row in records(seen)], g.claims)
    policies = re.findall(r"has Area (\w+) and Use (\w+)", seen.text)
    asked = [leaf_of(seen, {"Area": area, "Use": use}) for area, use in policies]
    return np.ptp(means_by_leaf(claims, np.repeat(g.average, g.claims), asked))


@solved("45124661")
def tree_rss_from_rows(seen):
    g = seen.given
    return rss_by_leaf(leaves_reached(seen.shown("tree")[0], seen.text, X1=g.x1, X2=g.x2), g.y)
