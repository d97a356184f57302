import re

import numpy as np
from sklearn.tree import DecisionTreeRegressor

from tests.oracles.drawn_trees import (
    follow,
    leaf_of,
)
from tests.oracles.splits import (
    means_by_leaf,
    rss,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, numbers_in, truths_of


@solved("364b59ac")
def tree_or_linear_scenario(seen):
    if "predicted accurately" in seen.text:
        _, tree_error, _, linear_error = numbers_in(seen.text)
        if "Lapses" in seen.text:
            return seen.choice("classification tree" if tree_error < linear_error else "Logistic")
        return seen.choice("regression tree" if tree_error < linear_error else "Linear regression")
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


@solved("56354644")
def tree_against_line_on_test_rows(seen):
    g = seen.given
    cut = float(re.search(r"split is x < (\d+)", seen.text)[1])
    tree = means_by_leaf(g.x < cut, g.y, g.new_x < cut)
    line = np.polyval(np.polyfit(g.x, g.y, 1), g.new_x)
    return (rss(g.new_y, tree) - rss(g.new_y, line)) / len(g.new_y)


@solved("da845c02")
def statements_on_a_tree_and_a_plane(seen):
    g = seen.given

    def tree(age, term):
        return float(leaf_of(seen, {"Age": age, "Term": term}))

    now = tree(g.age, g.term)
    moved = tree(g.age + g.years, g.term) != now
    further = abs(tree(g.age, g.term + g.years) - now) > abs(g.b[2] * g.years)
    beyond = g.b @ [1, 90, g.term] > g.means.max()
    higher = g.b @ [1, g.age, g.term] > now
    truths = {
        "would change": moved,
        "unchanged": not moved,
        "further than": further,
        "at least as far": not further,
        "for any policy": beyond,
        "highest leaf": not beyond,
        "a higher cost": higher,
        "at least as high": not higher,
    }
    return truths_of(seen, truths)
