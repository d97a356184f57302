import numpy as np

from tests.oracles.splits import fitted_by_cut, rss, stump


def split_rss_one_cut(seen):
    g = seen.given
    return rss(g.y, fitted_by_cut(g.x, g.y, g.cut))


def split_search_one_predictor(seen):
    return stump(seen.given.x, seen.given.y).tree_.threshold[0]


def split_search_two_predictors(seen):
    g = seen.given
    x = np.column_stack([g.x1, g.x2])
    return rss(g.y, stump(x, g.y).predict(x))


def split_decrease_from_means(seen):
    g = seen.given
    fitted = np.repeat([g.m1, g.m2], [g.n1, g.n2])
    return g.before - rss(fitted, fitted.mean())
