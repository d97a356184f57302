import numpy as np
from sklearn.metrics import mean_squared_error

from tests.oracles.drawn_trees import follow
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
