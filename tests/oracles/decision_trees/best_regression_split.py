import numpy as np
from sklearn.tree import DecisionTreeRegressor

from tests.oracles.splits import fitted_by_cut, rss, rss_by_leaf, sample_with, stump
from tests.oracles.stamp import solved


@solved("57f2e847")
def split_rss_one_cut(seen):
    g = seen.given
    return rss(g.y, fitted_by_cut(g.x, g.y, g.cut))


@solved("2d3f69fd")
def split_search_one_predictor(seen):
    return stump(seen.given.x, seen.given.y).tree_.threshold[0]


@solved("4dd9a1d1")
def split_search_two_predictors(seen):
    g = seen.given
    x = np.column_stack([g.x1, g.x2])
    return rss(g.y, stump(x, g.y).predict(x))


@solved("9d2a380f")
def split_decrease_from_means(seen):
    g = seen.given
    fitted = np.repeat([g.m1, g.m2], [g.n1, g.n2])
    return g.before - rss(fitted, fitted.mean())


@solved("b9ff5f5c")
def split_second_step(seen):
    x, y = seen.given.x[:, None], seen.given.y
    assert f"first split is at X = {stump(x, y).tree_.threshold[0]:g}" in seen.text
    return rss(y, DecisionTreeRegressor(max_leaf_nodes=3).fit(x, y).predict(x))


@solved("e6162669")
def split_categorical_from_summaries(seen):
    g = seen.given
    y = np.concatenate(list(map(sample_with, g.n, g.m, g.s)))
    return min(rss_by_leaf(np.repeat(alone, g.n), y) for alone in np.eye(3))
