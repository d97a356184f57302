import numpy as np
from sklearn.metrics import mean_squared_error

from tests.oracles.displays import records
from tests.oracles.drawn_trees import follow, leaf_of, leaves_reached
from tests.oracles.searches import ranking
from tests.oracles.stamp import solved
from tests.oracles.wording import numbers_in, stated_point


def predictions(seen):
    return [float(leaf_of(seen, row)) for row in records(seen)]


@solved("180953fb")
def tree_follow_one(seen):
    return float(follow(seen.shown("tree")[0], stated_point(seen)))


@solved("32ebfd66")
def tree_rank_three(seen):
    return ranking(dict(zip(["I", "II", "III"], predictions(seen), strict=True)))


@solved("bdf31eb5")
def tree_log_leaves_difference(seen):
    return np.ptp(np.exp(predictions(seen)))


@solved("a79a3549")
def tree_test_mse(seen):
    return mean_squared_error(seen.given.y, predictions(seen))


@solved("d5d12dc2")
def tree_portfolio_average(seen):
    return np.average(predictions(seen), weights=seen.given.policies)


@solved("c0d6e78b")
def tree_renewal_change(seen):
    g = seen.given

    def total(years):
        columns = {"Age": g.age + years, "Car": g.car + years, "Zone": g.zone}
        logs = leaves_reached(seen.shown("tree")[0], seen.text, **columns)
        return np.exp(logs.astype(float)).sum()

    return 100 * (total(g.years) / total(0) - 1)


@solved("c72ec2b7")
def tree_predictor_in_a_range(seen):
    g = seen.given
    first = float(leaf_of(seen, {"Age": g.age[0], "Car": g.car[0], "Miles": g.miles}))
    gaps = {
        abs(first - float(leaf_of(seen, {"Age": g.age[1], "Car": g.car[1], "Miles": miles})))
        for miles in range(g.low, g.high + 1)
    }
    return seen.nearest(gaps.pop()) if len(gaps) == 1 else seen.choice("cannot")


@solved("9bf22635")
def tree_reading_statements(seen):
    ages, cars = range(100), range(20)
    cost = np.array([[leaf_of(seen, {"Age": a, "Car": c}) for c in cars] for a in ages], float)

    def is_true(statement):
        n = [int(number) for number in numbers_in(statement)]
        if "highest" in statement:
            return (cost[n[0]].max() == cost.max()) == ("can receive" in statement)
        if "cost more" in statement:
            return cost[n[0], n[1]] > cost[n[2], n[3]]
        if "depend" in statement:
            return (np.ptp(cost[n[0]]) == 0) == ("does not" in statement)
        if "rises" in statement:
            return (np.diff(cost[:, n[0]]).max() <= 0) == ("never" in statement)
        return (cost[n[1], n[0]] == cost[n[2], n[0]]) == ("the same" in statement)

    return tuple(bool(is_true(statement)) for statement in seen.statements)


@solved("6f94ac02")
def tree_with_two_splits(seen):
    g = seen.given
    left, middle, right = g.values
    mean = left if g.x1 < g.cut1 else middle if g.x2 < g.cut2 else right
    return np.exp(mean) if "fitted to ln y" in seen.text else mean
