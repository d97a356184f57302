import numpy as np
from sklearn.metrics import mean_squared_error

from tests.oracles.displays import records
from tests.oracles.drawn_trees import follow
from tests.oracles.searches import ranking
from tests.oracles.stamp import solved
from tests.oracles.wording import stated_point


def predictions(seen):
    return [float(follow(seen.shown("tree")[0], row)) for row in records(seen)]


@solved("180953fb")
def tree_follow_one(seen):
    return float(follow(seen.shown("tree")[0], stated_point(seen)))


@solved("32ebfd66")
def tree_rank_three(seen):
    return ranking(dict(zip(["I", "II", "III"], predictions(seen), strict=True)))


@solved("32dcd263")
def tree_log_leaves_difference(seen):
    return np.ptp(np.exp(predictions(seen)))


@solved("a79a3549")
def tree_test_mse(seen):
    return mean_squared_error(seen.given.y, predictions(seen))
