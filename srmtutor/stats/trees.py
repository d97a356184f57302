"""Binary trees on numeric predictors: drawing one at random, and following rows down it."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from srmtutor.stats import Array, UnfitError

__all__ = ["random_tree", "total_below", "tree_leaf", "tree_totals"]

_DEEPEST = 3
_MOST_NODES = 63


class SplitTree(NamedTuple):
    """Nodes, numbered as in R: node k sends values below its cut to 2k, and the rest to 2k + 1.

    `variable` is a predictor's position, or 0 at a leaf.
    """

    node: Array
    variable: Array
    cut: Array


class Rule(NamedTuple):
    """A split, which sends left the rows whose value in `column` (from 0) is below `cut`."""

    column: int
    cut: float


# Stands for a leaf's rule, so that its `variable` is 0.
NO_RULE = Rule(-1, 0)


def rules_of(tree: SplitTree) -> dict[int, Rule]:
    """Find the rule of each internal node."""
    rules = {int(k): Rule(int(j) - 1, float(cut)) for k, j, cut in zip(*tree, strict=True) if j > 0}
    if len(tree.node) > _MOST_NODES or tree.node.tolist() != _depth_first(rules):
        raise UnfitError(f"a tree lists up to {_MOST_NODES} nodes, each before its two subtrees")
    return rules


def tree_of(rules: dict[int, Rule]) -> SplitTree:
    """Make the tree whose internal nodes have these rules."""
    rows = [(node, *rules.get(node, NO_RULE)) for node in _depth_first(rules)]
    nodes, columns, cuts = np.array(rows, dtype=float).T
    return SplitTree(nodes, columns + 1, cuts)


def leaves_of(tree: SplitTree) -> list[int]:
    """List the numbers of the leaves, from left to right."""
    return [int(node) for node in tree.node[tree.variable == 0]]


def bounds_of(rules: dict[int, Rule], node: int, column: int) -> tuple[float, float]:
    """Find the range of one predictor that can reach a node."""
    low, high = -np.inf, np.inf
    while node > 1:
        node, above = divmod(node, 2)
        rule = rules[node]
        if rule.column == column:
            low, high = (max(low, rule.cut), high) if above else (low, min(high, rule.cut))
    return low, high


def _depth_first(rules: dict[int, Rule], node: int = 1) -> list[int]:
    if node not in rules:
        return [node]
    return [node, *_depth_first(rules, 2 * node), *_depth_first(rules, 2 * node + 1)]


def random_tree(rng: Generator, leaves: int, cuts: Array) -> SplitTree:
    """A tree at most 3 splits deep, using predictors evenly. Row j has predictor j's cuts."""
    if cuts.ndim != 2 or cuts.size > 100:
        raise UnfitError("it needs a row of cuts for each predictor, and at most 100 in all")
    rules: dict[int, Rule] = {}
    for _ in range(leaves - 1):
        splits = [
            (node, Rule(column, cut))
            for node in _depth_first(rules)
            if node not in rules and node < 2**_DEEPEST
            for column, row in enumerate(cuts.tolist())
            for cut in _within(row, *bounds_of(rules, node, column))
        ]
        if not splits:
            raise UnfitError(f"there is no room for {leaves} leaves")
        uses = Counter(rule.column for rule in rules.values())
        fewest = min(uses[rule.column] for _, rule in splits)
        splits = [split for split in splits if uses[split[1].column] == fewest]
        node, rule = splits[rng.integers(len(splits))]
        rules[node] = rule
    return tree_of(rules)


def _within(cuts: list[float], low: float, high: float) -> list[float]:
    return [cut for cut in cuts if low < cut < high]


def end_node(rules: dict[int, Rule], row: Array, *, contrary: bool = False) -> int:
    """Follow a row from the root to its leaf. `contrary` takes the wrong branch each time."""
    node = 1
    while node in rules:
        above = row[rules[node].column] >= rules[node].cut
        goes_right = not above if contrary else above
        node = 2 * node + 1 if goes_right else 2 * node
    return node


def tree_leaf(tree: SplitTree, x: Array, contrary: int = 0) -> Array:
    """The position of the leaf that x, or each row of x, reaches; `contrary` takes wrong turns."""
    rules = rules_of(tree)
    leaves = leaves_of(tree)
    ends = [end_node(rules, row, contrary=bool(contrary)) for row in np.atleast_2d(x)]
    return np.reshape([leaves.index(end) + 1.0 for end in ends], x.shape[:-1])


def tree_totals(tree: SplitTree, values: Array) -> Array:
    """For each node, the total of the values of the leaves at or below it."""
    rules = rules_of(tree)
    totals = dict(zip(leaves_of(tree), values.tolist(), strict=True))
    for node in sorted(rules, reverse=True):
        totals[node] = totals[2 * node] + totals[2 * node + 1]
    return np.array([totals[int(node)] for node in tree.node])


def total_below(x: Array, y: Array, cuts: Array) -> Array:
    """For each cut, the total of y over the rows whose x is below it. A y of 1 counts them."""
    if x.ndim > 1 or cuts.ndim > 1:
        raise UnfitError("x and the cuts must be vectors")
    return np.asarray((np.greater.outer(cuts, x) * y).sum(axis=-1))
