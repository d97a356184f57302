import numpy as np
from scipy import stats

from tests.oracles.searches import only_least
from tests.oracles.stamp import solved


def within_one_error(seen):
    (plot,) = seen.shown("plot")
    (curve,) = plot.series
    best = only_least(curve.y)
    return np.array(curve.x)[np.array(curve.y) <= curve.y[best] + curve.error[best]]


@solved("a94b682f")
def one_se_size_from_curve(seen):
    return within_one_error(seen).min()


@solved("341b8c12")
def one_se_tuning_from_curve(seen):
    # A larger λ, like a larger K, gives a less flexible model.
    return within_one_error(seen).max()


@solved("509fe193")
def one_se_from_fold_errors(seen):
    errors = seen.given.cv
    assert np.isclose(errors.min(), seen.given.folds.mean())
    return np.flatnonzero(errors <= errors.min() + stats.sem(seen.given.folds))[0] + 1


@solved("929640b0")
def one_se_spread_from_choice(seen):
    g = seen.given
    gaps = (g.cv - g.cv.min()) * np.sqrt(g.k)
    return gaps[g.chosen - 1], gaps[: g.chosen - 1].min()
