import numpy as np
from scipy import stats
from sklearn.metrics import mean_squared_error, zero_one_loss

from tests.oracles.stamp import solved


@solved("27463a7f")
def oob_chance_small_sample(seen):
    appearances = stats.binom(seen.given.n, 1 / seen.given.n)
    return appearances.sf(0) if "at least once" in seen.text else appearances.pmf(0)


@solved("68efa26d")
def oob_no_prediction_count(seen):
    return seen.given.n * stats.binom.pmf(0, seen.given.trees, stats.poisson.pmf(0, 1))


@solved("b20fffb6")
def oob_prediction_from_samples(seen):
    g = seen.given
    return (g.y - g.f[(g.samples != g.i).all(axis=1)].mean()) ** 2


@solved("30f3481c")
def oob_mse_from_table(seen):
    rows = seen.shown("table")[0].rows[1:]
    starred = [[float(cell[:-1]) for cell in row if cell.endswith("*")] for row in rows]
    return mean_squared_error(seen.given.y, [np.mean(each) for each in starred])


@solved("dd986aab")
def oob_error_rate_from_votes(seen):
    g = seen.given
    assert all(g.votes_yes != g.votes_no)
    return zero_one_loss(g.actual, np.where(g.votes_yes > g.votes_no, "Yes", "No"))
