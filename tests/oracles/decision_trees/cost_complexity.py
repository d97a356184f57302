import numpy as np

from tests.oracles.displays import records
from tests.oracles.drawn_trees import figure_on, leaves, leaves_reached, nodes, prunings
from tests.oracles.searches import only_least, root
from tests.oracles.splits import (
    alphas_selecting,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import numbers_in, truths_of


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


@solved("af198c1a")
def weakest_link(seen):
    subtrees = sorted(prunings(seen.shown("tree")[0]), key=len)
    *smaller, (full_rss, full_size) = ((sum(map(figure_on, ends)), len(ends)) for ends in subtrees)
    return min(((error - full_rss) / (full_size - size), size) for error, size in smaller)


@solved("0e70d846")
def best_score_from_raw_data(seen):
    g, (tree,) = seen.given, seen.shown("tree")
    reached = leaves_reached(tree, X1=g.x1, X2=g.x2)

    def cost(node):
        y = g.y[np.isin(reached, [leaf.label for leaf in leaves(node)])]
        return len(y) * y.var() + g.alpha

    return min(sum(map(cost, ends)) for ends in prunings(tree))


@solved("dbfb09b4")
def alpha_range_from_leaf_means(seen):
    def scatter(node):
        sizes, means = np.transpose([numbers_in(leaf.label) for leaf in leaves(node)])
        return sizes.sum() * np.repeat(means, sizes.astype(int)).var()

    lowest = {}
    for ends in prunings(seen.shown("tree")[0]):
        lowest[len(ends)] = min(lowest.get(len(ends), np.inf), sum(map(scatter, ends)))
    return alphas_selecting(2, lowest)


@solved("043fa038")
def prune_by_misclassification(seen):
    g = seen.given

    def errors(node):
        return np.sum([numbers_in(leaf.label) for leaf in leaves(node)], axis=0).min()

    found = [(len(ends), sum(map(errors, ends))) for ends in prunings(seen.shown("tree")[0])]
    size, wrong = found[only_least([wrong + g.alpha * size for size, wrong in found])]
    return size, wrong / (g.stay + g.lapse).sum()


@solved("5070094e")
def early_stopping_against_pruning(seen):
    alpha, (tree,) = seen.given.alpha, seen.shown("tree")

    def gain_of_growing(node):
        if not node.children or figure_on(node) <= alpha:
            return 0
        return figure_on(node) + sum(map(gain_of_growing, node.children))

    def gain_below(node):
        return sum(figure_on(each) for each in nodes(node) if each.children)

    best = min(prunings(tree), key=lambda ends: sum(gain_below(end) + alpha for end in ends))
    return gain_below(tree) - sum(map(gain_below, best)) - gain_of_growing(tree)


@solved("6730b1c5")
def last_subtree_before_the_root(seen):
    errors = seen.given.rss
    alpha = alphas_selecting(1, dict(enumerate(errors, 1)))[0]
    return alpha, 1 + only_least(errors + (alpha - 1e-4) * np.arange(len(errors)))


@solved("302ea5a4")
def statements_on_subtrees(seen):
    g = seen.given
    sizes = np.arange(1, len(g.rss) + 1)
    scores = g.rss + g.alpha * sizes
    size, doubled = sizes[only_least(scores)], sizes[only_least(scores + g.alpha * sizes)]
    low, high = alphas_selecting(g.j, dict(enumerate(g.rss, 1)))
    truths = {
        "root alone scores": scores[0] < scores[1],
        "one split scores": scores[1] < scores[0],
        "a smaller tree": doubled < size,
        "the same tree": doubled == size,
        "No value": low > high,
        "Some value": low < high,
        "has at least": size >= g.claimed,
        "has fewer": size < g.claimed,
    }
    return truths_of(seen, truths)
