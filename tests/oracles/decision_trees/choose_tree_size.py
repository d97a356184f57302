import numpy as np

from tests.oracles.displays import curves, records
from tests.oracles.drawn_trees import leaves_reached
from tests.oracles.searches import only_least
from tests.oracles.splits import (
    alphas_selecting,
    rss,
    stump,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import numbers_in, truths_of


@solved("f06ca592")
def tree_size_from_curves(seen):
    cv = curves(seen)["CV"]
    return cv.x[np.argmin(cv.y)] - 1


@solved("31731820")
def tree_size_from_cv_printout(seen):
    g = seen.given
    return g.size[g.dev.argmin()], g.dev.min() / g.n


@solved("32beee26")
def tree_size_one_standard_error(seen):
    best = min(records(seen), key=lambda row: row["CV error"])
    limit = best["CV error"] + best["SE"]
    return min(row["Leaves"] for row in records(seen) if row["CV error"] <= limit)


@solved("c5760c0a")
def tree_alpha_from_folds(seen):
    g = seen.given
    return g.leaves[np.argmin(g.fold1 + g.fold2 + g.fold3)]


@solved("6a48886f")
def alpha_from_three_error_curves(seen):
    g = seen.given
    return alphas_selecting(1 + only_least(g.cv), dict(enumerate(g.n * g.training, 1)))[1]


@solved("ecaf4171")
def training_rss_from_cv_printout(seen):
    g = seen.given
    error = g.full
    for step in range(only_least(g.dev)):
        # At k, a subtree ties with the one before it.
        error = error + g.k[step] * g.size[step] - g.k[step] * g.size[step + 1]
    return error


@solved("b43a8088")
def validation_error_before_and_after_pruning(seen):
    g, (tree,) = seen.given, seen.shown("tree")
    before = [numbers_in(leaf)[0] for leaf in leaves_reached(tree, Age=g.age, Term=g.term)]
    young, old = (np.average(g.average[at], weights=g.count[at]) for at in ([0, 1], [2, 3]))
    return (rss(g.y, np.where(g.age < g.cuts[0], young, old)) - rss(g.y, before)) / len(g.y)


@solved("e71d19e3")
def cv_error_of_a_one_split_tree(seen):
    g = seen.given
    first = rss(g.ya, stump(g.xb, g.yb).predict(g.xa[:, None]))
    second = rss(g.yb, stump(g.xa, g.ya).predict(g.xb[:, None]))
    return (first + second) / (len(g.ya) + len(g.yb))


@solved("52a5d05e")
def statements_on_tree_error_curves(seen):
    g = seen.given
    best = only_least(g.cv)
    truths = {
        "a lower test": g.test.min() < g.test[best],
        "the lowest test": g.test.min() == g.test[best],
        "overstates": g.cv[best] > g.test[best],
        "understates": g.cv[best] < g.test[best],
        " split": best == g.claimed,
        "more bias": best + 1 < g.j,
        "more variance": best + 1 > g.j,
    }
    return truths_of(seen, truths)
