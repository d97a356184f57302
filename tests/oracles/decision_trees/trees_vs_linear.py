import numpy as np
from sklearn.tree import DecisionTreeRegressor

from tests.oracles.drawn_trees import follow
from tests.oracles.splits import rss
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("97a05c97")
def tree_or_linear_scenario(seen):
    answers = {
        "dollar reserve": "regression tree",
        "unknown bands": "classification tree",
        "jumps at unknown ages": "regression tree",
        "above any yet seen": "Linear regression",
        "multiplies the odds": "Logistic",
        "slanted line": "Logistic",
        "steady amount": "Linear regression",
        "accept or decline": "classification tree",
    }
    return seen.choice(by_phrase(seen, answers))


@solved("c1f81bc2")
def tree_or_line_from_plot(seen):
    (points,) = seen.shown("plot")[0].series
    x, y = np.array(points.x), np.array(points.y)

    def polynomial(degree):
        return np.polyval(np.polyfit(x, y, degree), x)

    def tree(size):
        return DecisionTreeRegressor(max_leaf_nodes=size).fit(x[:, None], y).predict(x[:, None])

    simplest_first = {
        "Linear regression on X": polynomial(1),
        "A tree with two leaves": tree(2),
        "Linear regression on X and X²": polynomial(2),
        "A tree with three leaves": tree(3),
        "A tree with four leaves": tree(4),
    }
    least = min(rss(y, fitted) for fitted in simplest_first.values())
    return next(name for name, fitted in simplest_first.items() if rss(y, fitted) < 3 * least)


@solved("694671e8")
def tree_as_indicator_regression(seen):
    low, high = seen.given.cuts
    ages = np.array([low - 1, low, high])
    predictions = [float(follow(seen.shown("tree")[0], {"Age": age})) for age in ages]
    return np.linalg.solve(np.column_stack([np.ones(3), ages >= low, ages >= high]), predictions)[2]
