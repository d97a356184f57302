"""A tree as ISL draws it, with a condition at each node and no labels on the branches."""

import numpy as np

from srmtutor.rounding import plain
from srmtutor.stats import Texts, UnfitError
from srmtutor.stats.tree_views import TreeFigure
from srmtutor.stats.trees import SplitTree, leaves_of, rules_of

__all__ = ["tree_conditions"]


def tree_conditions(
    tree: SplitTree, names: Texts, labels: Texts, true_right: int = 0, symbols: Texts | None = None
) -> TreeFigure:
    """A tree with true on the left, or the right. `symbols` stand for its cuts, in their order."""
    rules = rules_of(tree)
    cuts = [plain(rule.cut) for rule in rules.values()] if symbols is None else symbols.tolist()
    if len(cuts) != len(rules) or len(labels) != len(rules) + 1:
        raise UnfitError("it needs a symbol for each split, and a label for each leaf")
    words = dict(zip(leaves_of(tree), labels.tolist(), strict=True))
    for (node, rule), cut in zip(rules.items(), cuts, strict=True):
        words[node] = f"{names[rule.column]} < {cut}"

    def left_to_right(node: int) -> list[int]:
        if node not in rules:
            return [node]
        true, false = left_to_right(2 * node), left_to_right(2 * node + 1)
        return [node, *false, *true] if true_right else [node, *true, *false]

    nodes = left_to_right(1)
    parents = [0, *(nodes.index(node // 2) + 1 for node in nodes[1:])]
    return TreeFigure(
        np.array(parents), np.full(len(nodes), ""), np.array([words[node] for node in nodes])
    )
