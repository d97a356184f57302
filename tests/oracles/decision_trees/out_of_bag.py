import numpy as np
from scipy import stats
from sklearn.metrics import mean_squared_error, zero_one_loss

from tests.oracles.splits import means_by_leaf
from tests.oracles.stamp import solved


@solved("27463a7f")
def oob_chance_small_sample(seen):
    appearances = stats.binom(seen.given.n, 1 / seen.given.n)
    return appearances.sf(0) if "at least once" in seen.text else appearances.pmf(0)


@solved("68efa26d")
def oob_no_prediction_count(seen):
    return seen.given.n * stats.binom.pmf(0, seen.given.trees, stats.poisson.pmf(0, 1))


@solved("5cd63092")
def oob_prediction_from_samples(seen):
    g = seen.given
    return (g.y - g.f[(g.samples != g.i).all(axis=1)].mean()) ** 2


@solved("98c3ce44")
def oob_mse_from_table(seen):
    rows = seen.shown("table")[0].rows[1:]
    starred = [[float(cell[:-1]) for cell in row if cell.endswith("*")] for row in rows]
    return mean_squared_error(seen.given.y, [np.mean(each) for each in starred])


@solved("0d4025ec")
def oob_error_rate_from_votes(seen):
    g = seen.given
    assert all(g.votes_yes != g.votes_no)
    return zero_one_loss(g.actual, np.where(g.votes_yes > g.votes_no, "Yes", "No"))


@solved("4f296687")
def oob_mse_from_stumps(seen):
    g = seen.given
    samples = list(zip((g.s1 - 1, g.s2 - 1, g.s3 - 1), g.cuts, strict=True))
    misses = []
    for i, (x, y) in enumerate(zip(g.x, g.y, strict=True)):
        without = [(at, cut) for at, cut in samples if i not in at]
        if made := [means_by_leaf(g.x[at] < cut, g.y[at], [x < cut]) for at, cut in without]:
            misses.append(y - np.mean(made))
    return np.mean(np.square(misses))


@solved("7f389178")
def oob_trees_needed(seen):
    g = seen.given
    in_bag = stats.binom.sf(0, g.n, 1 / g.n)
    return next(trees for trees in range(1, 100) if g.n * in_bag**trees < g.target)
