import numpy as np
from scipy.stats import entropy

from tests.oracles.displays import records
from tests.oracles.drawn_trees import leaf_of
from tests.oracles.searches import root
from tests.oracles.splits import error_rate, gini
from tests.oracles.stamp import solved
from tests.oracles.wording import stated_point, truths_of


@solved("75d1933c")
def gini_of_node(seen):
    return gini(seen.given.counts)


@solved("6fd60f71")
def entropy_of_node(seen):
    return entropy(seen.given.counts)


@solved("b6369925")
def impurity_three_measures(seen):
    g = seen.given
    counts = [g.low, g.medium, g.n - g.low - g.medium]
    return error_rate(counts), gini(counts), entropy(counts)


@solved("0783fc90")
def entropy_from_gini(seen):
    share = root(lambda p: 1 - p**2 - (1 - p) ** 2 - seen.given.gini, 0, 0.5)
    return entropy([share, 1 - share])


@solved("7bdf64a3")
def entropy_from_error_and_gini(seen):
    g = seen.given
    most = round(g.n * (1 - g.error))
    nodes = [[most, second, g.n - most - second] for second in range(g.n - most + 1)]
    return entropy(min(nodes, key=lambda node: abs(1 - np.sum(np.square(node)) / g.n**2 - g.gini)))


@solved("89d10c4d")
def leaf_entropy_from_rows(seen):
    leaf = leaf_of(seen, stated_point(seen))
    classes = [row["Class"] for row in records(seen) if leaf_of(seen, row) == leaf]
    return entropy(np.unique(classes, return_counts=True)[1])


@solved("16b286ae")
def impurity_node_statements(seen):
    one, two = seen.given.one, seen.given.two
    merged_higher = gini(one + two) > max(gini(one), gini(two))
    same_error = np.isclose(error_rate(one), error_rate(two))
    truths = {
        "could have as high": entropy(two) <= entropy([1, 1]),
        "higher entropy than any": entropy(two) > entropy([1, 1]),
        "By entropy, node 2 is purer": entropy(two) < entropy(one),
        "index, node 1 is purer": gini(one) < gini(two),
        "no higher than the larger": not merged_higher,
        "than either node": merged_higher,
        "different classification": not same_error,
        "same classification": same_error,
    }
    return truths_of(seen, truths)
