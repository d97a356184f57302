import numpy as np

from tests.oracles.stamp import solved
from tests.oracles.wording import chosen, numbers_in


@solved("a5469459")
def bagging_next_step_scenario(seen):
    phrases = {
        "importance": ["costly to collect"],
        "out-of-bag": ["No data were held out"],
        "more trees": ["first tree alone", "Two analysts"],
        "random forest": ["first split on the same"],
        "deeper": ["pruned to three", "each with two terminal"],
    }
    return chosen(seen, phrases)


@solved("9940c834")
def bagging_curve_more_trees(seen):
    (curve,) = seen.shown("plot")[0].series
    level = seen.choice("stays at")
    assert abs(numbers_in(level)[0] - np.mean(curve.y[-10:])) < 2
    return level


@solved("5096cacf")
def bagging_variance_of_average(seen):
    g = seen.given
    return g.variance * np.where(np.eye(g.trees), 1, g.rho).mean()
