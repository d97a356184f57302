import numpy as np

from tests.oracles.least_squares import model_with, model_with_r2
from tests.oracles.searches import closest
from tests.oracles.stamp import solved


def adjusted(r2, n, k):
    return r2 - (1 - r2) * k / (n - k - 1)


@solved("f63f5621")
def adjusted_r2(seen):
    g = seen.given
    return model_with_r2(g.n, g.k, g.r2).rsquared_adj


@solved("f7455bb5")
def adjusted_r2_from_sums(seen):
    g = seen.given
    return model_with(g.n, g.k, sse=g.sse, explained=g.explained).rsquared_adj


@solved("9acf14fa")
def predictors_from_adjusted_r2(seen):
    g = seen.given
    return closest(np.arange(g.n - 1), lambda k: adjusted(g.r2, g.n, k), g.r2_adj)


@solved("c003288b")
def added_term_and_adjusted_r2(seen):
    g = seen.given
    smaller = model_with_r2(g.n, g.k, g.r2).rsquared_adj
    larger = model_with_r2(g.n, g.k + 1, g.r2_new).rsquared_adj
    return larger, "Larger model" if larger > smaller else "Smaller model"


@solved("ee585f10")
def sample_size_from_adjusted_r2(seen):
    g = seen.given
    return closest(np.arange(g.k + 2, 2000), lambda n: adjusted(g.r2, n, g.k), g.r2_adj)
