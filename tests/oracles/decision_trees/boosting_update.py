from tests.oracles.displays import records
from tests.oracles.drawn_trees import holds
from tests.oracles.searches import root
from tests.oracles.splits import fitted_by_cut, rss, stump
from tests.oracles.stamp import solved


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
