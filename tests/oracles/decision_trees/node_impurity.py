from scipy.stats import entropy

from tests.oracles.searches import root
from tests.oracles.splits import error_rate, gini
from tests.oracles.stamp import solved


@solved("dc72dbaf")
def gini_of_node(seen):
    return gini(seen.given.counts)


@solved("b9b511ee")
def entropy_of_node(seen):
    return entropy(seen.given.counts)


@solved("2803c3a4")
def impurity_three_measures(seen):
    g = seen.given
    counts = [g.low, g.medium, g.n - g.low - g.medium]
    return error_rate(counts), gini(counts), entropy(counts)


@solved("5ff649ca")
def entropy_from_gini(seen):
    share = root(lambda p: 1 - p**2 - (1 - p) ** 2 - seen.given.gini, 0, 0.5)
    return entropy([share, 1 - share])
