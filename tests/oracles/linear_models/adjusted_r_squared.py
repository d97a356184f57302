import re

import numpy as np
from scipy.optimize import brentq

from tests.oracles.least_squares import (
    model_with,
    model_with_r2,
)
from tests.oracles.searches import closest
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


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


@solved("313820b9")
def best_model_from_mixed_summaries(seen):
    g = seen.given
    df = g.n - g.k - 1
    mean_squares = [
        g.sse / df[0],
        (1 - g.r2) * g.sst / df[1],
        g.s**2,
        (g.sst - g.explained) / df[3],
        (1 - g.r2_adj) * g.sst / (g.n - 1),
    ]
    return np.argmin(mean_squares) + 1


@solved("e761eb01")
def r2_needed_for_added_predictors(seen):
    g = seen.given
    target = model_with_r2(g.n, g.k, g.r2).rsquared_adj + g.gain
    return brentq(lambda r2: model_with_r2(g.n, g.k + g.q, r2).rsquared_adj - target, 0, 1)


@solved("92d6b8b2")
def gap_between_r2_and_adjusted(seen):
    g = seen.given
    df = re.search(r"on (\d+) degrees", seen.text)
    if not df:
        return seen.choice("cannot")
    n = int(df[1]) + g.k + 1
    sse = g.s**2 * int(df[1])
    model = model_with(n, g.k, sse=sse, explained=(n - 1) * g.sy**2 - sse)
    return seen.nearest(model.rsquared - model.rsquared_adj)


@solved("59259bc8")
def statements_on_three_models(seen):
    g = seen.given
    models = [
        model_with(g.n, k, sse=sse, explained=g.sst - sse)
        for k, sse in zip(g.k, g.sse, strict=True)
    ]
    plain, fair, variance = np.array([(m.rsquared, m.rsquared_adj, m.scale) for m in models]).T
    gap = plain - fair
    return truths_of(
        seen,
        {
            "prefers Model 1": fair[0] > fair[1],
            "prefers Model 2": fair[1] > fair[0],
            "Model 2 has a lower": variance[1] < variance[2],
            "Model 3 has a lower": variance[2] < variance[1],
            "different ones": plain.argmax() != fair.argmax(),
            "the same one": plain.argmax() == fair.argmax(),
            "exceeds": fair[2] > g.claimed,
            "larger for Model 1": gap[0] > gap[2],
            "larger for Model 3": gap[2] > gap[0],
        },
    )
