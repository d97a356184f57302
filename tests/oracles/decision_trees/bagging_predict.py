import numpy as np
from sklearn.metrics import mean_squared_error

from tests.oracles.drawn_trees import (
    follow,
)
from tests.oracles.searches import only_least
from tests.oracles.splits import (
    means_by_leaf,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import stated_point


@solved("b4bccc57")
def bag_average_of_trees(seen):
    return seen.given.f.mean()


@solved("906aac8d")
def bag_vote_or_average_probability(seen):
    chances = seen.given.chances
    return "Lapse" if np.median(chances) > 0.5 else "Renew", chances.mean()


@solved("399a6510")
def bag_test_mse(seen):
    g = seen.given
    return mean_squared_error(g.y, np.mean([g.f1, g.f2, g.f3], axis=0))


@solved("4bbd9f1a")
def bag_two_drawn_trees(seen):
    drawn = [float(follow(tree, stated_point(seen))) for tree in seen.shown("tree")]
    return np.mean(drawn + [seen.given.rest] * seen.given.others)


@solved("9b5e4227")
def bag_stumps_from_samples(seen):
    g = seen.given
    samples = zip((g.s1 - 1, g.s2 - 1, g.s3 - 1), g.cuts, strict=True)
    return np.mean([means_by_leaf(g.x[at] < cut, g.y[at], [g.x0 < cut]) for at, cut in samples])


@solved("c6918ef7")
def bag_three_classes_from_leaf_counts(seen):
    g = seen.given
    counts = np.column_stack([g.low, g.medium, g.high])
    votes = np.bincount([only_least(-leaf) for leaf in counts])
    return ("Low", "Medium", "High")[only_least(-votes)], np.mean(g.high / counts.sum(axis=1))
