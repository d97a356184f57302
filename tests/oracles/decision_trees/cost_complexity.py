import numpy as np

from tests.oracles.displays import records
from tests.oracles.drawn_trees import figure_on, nodes
from tests.oracles.searches import root
from tests.oracles.stamp import solved


def leaves(tree):
    return [node for node in nodes(tree) if not node.children]


def prunings(tree):
    """The RSS and number of leaves of every subtree."""
    found = [(figure_on(tree), 1)]
    if tree.children:
        left, right = map(prunings, tree.children)
        found += [(a + b, m + n) for a, m in left for b, n in right]
    return found


@solved("cc3cfadc")
def cost_complexity_of_tree(seen):
    return sum(figure_on(leaf) + seen.given.alpha for leaf in leaves(seen.shown("tree")[0]))


@solved("e83cb035")
def best_subtree_at_alpha(seen):
    best = min(records(seen), key=lambda row: row["RSS"] + seen.given.alpha * (row["Splits"] + 1))
    return best["Splits"] + 1


@solved("655385ce")
def alpha_range_for_subtree(seen):
    g = seen.given

    def tie_with(other):
        return root(lambda alpha: np.diff((g.rss + alpha * g.leaves)[[1, other]])[0], 0, 1e4)

    return tie_with(2), tie_with(0)


@solved("83e5414e")
def weakest_link(seen):
    *smaller, (full_rss, full_size) = sorted(prunings(seen.shown("tree")[0]), key=lambda s: s[1])
    return min(((error - full_rss) / (full_size - size), size) for error, size in smaller)
