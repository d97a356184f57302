import re
from collections import Counter

import numpy as np

from tests.oracles.displays import records
from tests.oracles.drawn_trees import (
    figure_on,
    leaves,
    leaves_reached,
    nodes,
)
from tests.oracles.searches import ranking
from tests.oracles.splits import (
    gini,
    rss,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import numbers_in


def bar_lengths(seen):
    (bars,) = seen.shown("bars")
    return dict(zip(bars.labels, bars.values, strict=True))


def asked_predictor(seen):
    return re.search(r"score of (\w+)", seen.text)[1]


@solved("70058df4")
def importance_rescale_bars(seen):
    lengths = bar_lengths(seen)
    base = sum if "add up to" in seen.text else max
    return 100 * lengths[asked_predictor(seen)] / base(lengths.values())


@solved("80a6edb5")
def importance_from_split_table(seen):
    gains = Counter()
    for row in records(seen):
        gains[row["Split on"]] += row["Node RSS"] - row["Children's RSS"]
    return 100 * gains[asked_predictor(seen)] / max(gains.values())


@solved("474f8080")
def importance_rank_from_tree(seen):
    gains = Counter()
    for node in nodes(seen.shown("tree")[0]):
        if node.children:
            predictor = node.children[0].edge.split()[0]
            gains[predictor] += figure_on(node) - sum(map(figure_on, node.children))
    return ranking(gains)


@solved("0206d512")
def importance_statements_on_r_output(seen):
    g = seen.given
    purity = dict(zip(g.names, g.purity, strict=True))

    def is_true(statement):
        name, *others = (word for word in re.findall(r"\w+", statement) if word in purity)
        if "maximum of 100" in statement:
            return (100 * purity[name] / g.purity.max() > g.claimed) == ("above" in statement)
        if "half of the total" in statement:
            return (purity[name] > g.purity.sum() / 2) == ("more than" in statement)
        if "out-of-bag" in statement:
            return (g.names[g.permuted.argmax()] == name) == ("first" in statement)
        if "remove more" in statement:
            return purity[name] > purity[others[0]]
        if "Predicted cost" in statement:
            return "could fall" in statement
        return (purity[name] > 0) == ("Some trees" in statement)

    return tuple(bool(is_true(statement)) for statement in seen.statements)


def decreases(trees, impurity):
    """How much the splits on each predictor lower the impurity of the leaves' pooled numbers."""

    def at(node):
        return impurity(np.array([numbers_in(leaf.label) for leaf in leaves(node)]))

    gains = Counter()
    for node in (node for tree in trees for node in nodes(tree) if node.children):
        gains[node.children[0].edge.split()[0]] += at(node) - sum(map(at, node.children))
    return gains


@solved("a5d2dcc4")
def importance_gini_from_counts(seen):
    gains = decreases(seen.shown("tree"), lambda counts: counts.sum() * gini(counts.sum(axis=0)))
    return gains["Car"] / gains["Age"]


@solved("6aa089a7")
def importance_from_leaf_means(seen):
    def scatter(ends):
        fitted = np.repeat(ends[:, 1], ends[:, 0].astype(int))
        return rss(fitted, fitted.mean())

    gains = decreases(seen.shown("tree"), scatter)
    return 100 * gains[re.search(r"Calculate (\w+)'s share", seen.text)[1]] / gains.total()


@solved("c84cddc2")
def importance_by_permutation(seen):
    g, (tree,) = seen.given, seen.shown("tree")
    before, after = (
        rss(g.y, leaves_reached(tree, Age=age, Car=g.car).astype(float))
        for age in (g.age, g.shuffled)
    )
    return (after - before) / len(g.y)
