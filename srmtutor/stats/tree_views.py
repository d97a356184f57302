"""A tree as a figure, a partition of the plane, a route in words, or a printout."""

from typing import NamedTuple

import numpy as np

from srmtutor.rounding import plain
from srmtutor.stats import Array, Texts, UnfitError
from srmtutor.stats.trees import Rule, SplitTree, bounds_of, end_node, leaves_of, rules_of

__all__ = [
    "rectangles",
    "tree_drawing",
    "tree_listing",
    "tree_nodes",
    "tree_partition",
    "tree_route",
]


class TreeFigure(NamedTuple):
    parent: Array
    edge: Texts
    label: Texts


class Rectangles(NamedTuple):
    left: Array
    right: Array
    bottom: Array
    top: Array
    label: Texts


def _condition(rule: Rule, names: Texts, above: int, signs: str = "<≥") -> str:
    """Write the condition that sends a row below a rule's cut (0) or above it (1)."""
    return f"{names[rule.column]} {signs[above]} {plain(rule.cut)}"


def tree_nodes(parent: Array, edge: Texts, label: Texts) -> TreeFigure:
    """Any tree for a `tree` block, from each node's parent (0 for the root), branch and label."""
    return TreeFigure(parent, edge, label)


def tree_drawing(
    tree: SplitTree, names: Texts, labels: Texts, flipped: int = 0, asks: int = 0
) -> TreeFigure:
    """A tree with labeled leaves. `flipped` puts ≥ on the left; `asks` uses Yes and No."""
    rules = rules_of(tree)
    leaves = dict(zip(leaves_of(tree), labels.tolist(), strict=True))
    left = 1 if flipped else 0
    rows: list[tuple[int, str, str]] = []

    def add(node: int, parent: int, edge: str) -> None:
        if node in leaves:
            rows.append((parent, edge, leaves[node]))
            return
        rows.append((parent, edge, f"{_condition(rules[node], names, left)}?" if asks else ""))
        position = len(rows)
        for above, reply in ((left, "Yes"), (1 - left, "No")):
            branch = reply if asks else _condition(rules[node], names, above)
            add(2 * node + above, position, branch)

    add(1, 0, "")
    return TreeFigure(*map(np.array, zip(*rows, strict=True)))


def rectangles(sides: Array, labels: Texts) -> Rectangles:
    """Regions for a `partition` block, from rows of left, right, bottom and top."""
    left, right, bottom, top = sides.T
    return Rectangles(left, right, bottom, top, labels)


def tree_partition(tree: SplitTree, labels: Texts, size: float) -> Rectangles:
    """The leaves of a tree on two predictors, as regions of the square from 0 to `size`."""
    rules = rules_of(tree)
    if any(rule.column > 1 or not 0 < rule.cut < size for rule in rules.values()):
        raise UnfitError("the tree must cut two predictors inside the square")
    sides = [bounds_of(rules, leaf, 0) + bounds_of(rules, leaf, 1) for leaf in leaves_of(tree)]
    return rectangles(np.clip(sides, 0, size), labels)


def tree_route(tree: SplitTree, names: Texts, x: Array) -> Texts:
    """The conditions that x, or each row of x, meets on its way from the root to a leaf."""
    rules = rules_of(tree)
    routes = []
    for row in np.atleast_2d(x):
        node = end_node(rules, row)
        met = []
        while node > 1:
            node, above = divmod(node, 2)
            met.append(_condition(rules[node], names, above))
        routes.append(", ".join(reversed(met)))
    return np.reshape(routes, x.shape[:-1])


def tree_listing(tree: SplitTree, names: Texts, details: Texts) -> str:
    """The lines that R's tree package prints, with each node's details after its split."""
    rules = rules_of(tree)
    lines = []
    for node, detail in zip(map(int, tree.node), details, strict=True):
        split = _condition(rules[node // 2], names, node % 2, "<>") if node > 1 else "root"
        number = str(node).rjust(2 * node.bit_length())
        lines.append(f"{number}) {split} {detail}{'' if node in rules else ' *'}")
    return "\n".join(lines)
