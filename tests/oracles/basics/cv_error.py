import numpy as np
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import KFold

from tests.oracles.searches import only_least
from tests.oracles.splits import (
    rss,
)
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


@solved("b78b8ed9")
def choose_by_cv_then_predict(seen):
    g = seen.given
    best = only_least(g.fold1 + g.fold2 + g.fold3)
    return (g.b0 + g.b1 * g.age + g.b2 * g.miles / 1000 + g.b3 * g.engine)[best]


@solved("092a101c")
def sspe_of_a_log_model(seen):
    g = seen.given
    return rss(g.y, g.a[0] + g.a[1] * g.x) - rss(g.y, np.exp(g.b[0] + g.b[1] * g.x))


@solved("9423b2cd")
def two_fold_error_of_a_line(seen):
    g = seen.given
    first = mean_squared_error(g.ya, np.polyval(np.polyfit(g.xb, g.yb, 1), g.xa))
    second = mean_squared_error(g.yb, np.polyval(np.polyfit(g.xa, g.ya, 1), g.xb))
    return (first + second) / 2


@solved("f06f0ab6")
def loocv_error_of_a_majority_rule(seen):
    wrong = []
    for counts in zip(seen.given.lapsed, seen.given.stayed, strict=True):
        lapsed = np.repeat([True, False], counts)
        wrong += [(np.delete(lapsed, i).mean() > 0.5) != each for i, each in enumerate(lapsed)]
    return np.mean(wrong)
