import numpy as np

from tests.oracles.splits import stump
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("3d26c56d")
def tree_property_at_work(seen):
    phrases = {
        "variance": ["random halves", "rows are removed"],
        "piecewise": ["last cutpoint", "only eight different", "differ only in age"],
        "ranks": ["logarithm", "mistyped", "kilometers"],
        "dummy": ["unordered levels", "stored as text"],
        "interactions": ["smoking", "sports cars"],
    }
    return chosen(seen, phrases)


@solved("8a4e6cc2")
def one_claim_changes_the_split(seen):
    g = seen.given
    x = np.repeat([[1, 1], [1, 0], [0, 1], [0, 0]], g.count, axis=0)
    costs = np.repeat(g.total / g.count, g.count)
    changed = costs.copy()
    changed[g.count[:2].sum()] += g.change
    before, after = (stump(x, y).predict([[1, 0]])[0] for y in (costs, changed))
    return after - before
