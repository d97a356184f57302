import numpy as np
from sklearn.ensemble import GradientBoostingRegressor

from tests.oracles.displays import records
from tests.oracles.drawn_trees import follow, holds, leaves_reached
from tests.oracles.searches import root
from tests.oracles.splits import fitted_by_cut, means_by_leaf, rss, stump
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("291894a2")
def boost_first_round(seen):
    g = seen.given
    return (g.y - g.lam * g.tree)[g.i - 1]


@solved("1ed2334d")
def boost_sum_of_stumps(seen):
    policy = {"Age": seen.given.age, "Car": seen.given.car}
    values = [
        row["If true" if holds(row["Split"], policy) else "If false"] for row in records(seen)
    ]
    return seen.given.lam * sum(values)


@solved("d127363c")
def boost_two_rounds(seen):
    g = seen.given
    residuals = g.y
    for cut in (g.cut1, g.cut2):
        residuals = residuals - g.lam * fitted_by_cut(g.x, residuals, cut)
    return (g.y - residuals)[g.x == g.x0].item()


@solved("8e9faf84")
def boost_rss_after_a_round(seen):
    g = seen.given
    return rss(g.y, g.fit + g.lam * fitted_by_cut(g.x, g.y - g.fit, g.cut))


@solved("c467e1e5")
def boost_choose_next_split(seen):
    g = seen.given
    return f"x = {stump(g.x, g.y - g.fit).tree_.threshold[0]}"


@solved("5595fb8b")
def boost_shrinkage_from_residual(seen):
    g = seen.given
    rate = root(lambda rate: g.y - rate * g.f1 - rate * g.f2 - g.r, 0, 1)
    return g.y - rate * (g.f1 + g.f2 + g.f3)


@solved("f40f807e")
def boost_rounds_to_reach_share(seen):
    g = seen.given
    prediction, trees = 0, 0
    while prediction <= g.target:
        prediction += g.lam * (g.average - prediction)
        trees += 1
    return trees


def drawn_fit(seen, ages, cars):
    made = [leaves_reached(tree, Age=ages, Car=cars).astype(float) for tree in seen.shown("tree")]
    return seen.given.lam * sum(made)


@solved("3c9585b7")
def boost_predict_from_deeper_trees(seen):
    a, b = drawn_fit(seen, *zip(seen.given.a, seen.given.b, strict=True))
    return a - b


@solved("e33ff768")
def boost_third_tree_leaf(seen):
    g = seen.given
    residuals = g.y - drawn_fit(seen, g.age, g.car)
    return residuals[g.i - 1] - g.lam * residuals.mean()


@solved("f3aa22f0")
def boost_two_rounds_two_splits(seen):
    g = seen.given
    residuals, prediction = g.y, 0
    for tree in seen.shown("tree"):
        reached = leaves_reached(tree, Age=g.age, Car=g.car)
        new = follow(tree, {"Age": g.new[0], "Car": g.new[1]})
        prediction += g.lam * residuals[reached == new].mean()
        residuals = residuals - g.lam * means_by_leaf(reached, residuals, reached)
    return prediction


@solved("b973f30b")
def boost_find_both_stumps(seen):
    g = seen.given
    model = GradientBoostingRegressor(init="zero", n_estimators=2, max_depth=1, learning_rate=g.lam)
    return model.fit(np.column_stack([g.x1, g.x2]), g.y).predict([g.new])[0]


@solved("e3f2a09a")
def boost_statements_on_a_round(seen):
    g = seen.given
    before = g.y - g.fit
    tree = fitted_by_cut(g.x, before, g.cut)
    after, i = before - g.lam * tree, g.i - 1
    balanced = np.isclose(after[g.x < g.cut].sum(), 0)
    kept = np.sum(after**2) / np.sum(before**2)
    truths = {
        "add up to zero": balanced,
        "nonzero sum": not balanced,
        "Before shrinkage": abs(tree[-1] - g.claimed) < 0.051,
        "falls.": tree[i] < 0,
        "rises.": tree[i] > 0,
        "closer": abs(after[i]) < abs(before[i]),
        "further": abs(after[i]) > abs(before[i]),
        "at most a quarter": kept >= 0.75,
        "more than a quarter": kept < 0.75,
    }
    return truths_of(seen, truths)
