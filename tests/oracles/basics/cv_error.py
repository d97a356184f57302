import numpy as np
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import KFold

from tests.oracles.searches import only_least
from tests.oracles.stamp import solved


@solved("7e449ea7")
def sspe_from_validation_rows(seen):
    g = seen.given
    return len(g.y) * mean_squared_error(g.y, g.b0 + g.b1 * g.x)


@solved("75b6f48e")
def k_fold_error_from_fold_sums(seen):
    return seen.given.sse.sum() / seen.given.n


@solved("6ecffc83")
def three_fold_error_of_the_mean(seen):
    y = seen.given.y
    return np.mean([(y[test] - y[train].mean()) ** 2 for train, test in KFold(3).split(y)])


@solved("896ef7a7")
def classifier_chosen_by_cv_error(seen):
    g = seen.given
    rates = np.mean([g.e1 / g.m, g.e2 / g.m, g.e3 / g.m], axis=0)
    return only_least(rates) + 1, rates.min()
