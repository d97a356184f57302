"""Reading drawn trees and partitions as a candidate does."""

import re

import numpy as np


def holds(condition, point):
    if found := re.fullmatch(r"(\w+) is (.+)", condition):
        return point[found[1]] in found[2].split(" or ")
    if not (found := re.fullmatch(r"(\w+) ([<≥]) ([\d.]+)\??", condition)):
        return any(level in point.values() for level in condition.split(", "))
    name, sign, cut = found.groups()
    return (point[name] < float(cut)) == (sign == "<")


def follow(tree, point, text=""):
    """The label of the point's leaf. The question's text says where a true condition leads."""
    while tree.children:
        if tree.label.endswith("?"):
            reply = "Yes" if holds(tree.label, point) else "No"
            (tree,) = (child for child in tree.children if child.edge == reply)
        elif tree.children[0].edge:
            (tree,) = (child for child in tree.children if holds(child.edge, point))
        else:
            side = re.search(r"take the (left|right) branch", text)[1]
            left, right = tree.children
            tree = left if holds(tree.label, point) == (side == "left") else right
    return tree.label


def leaf_of(seen, point):
    return follow(seen.shown("tree")[0], point, seen.text)


def leaves_reached(tree, text="", **columns):
    """The leaf's label for each row of the named columns."""
    rows = zip(*columns.values(), strict=True)
    return np.array([follow(tree, dict(zip(columns, row, strict=True)), text) for row in rows])


def nodes(tree):
    return [tree, *(node for child in tree.children for node in nodes(child))]


def leaves(tree):
    return [node for node in nodes(tree) if not node.children]


def prunings(tree):
    """Every subtree, as the list of the nodes that are its leaves."""
    if not tree.children:
        return [[tree]]
    left, right = map(prunings, tree.children)
    return [[tree], *(a + b for a in left for b in right)]


def figure_on(node):
    return float(node.label.split()[-1])
