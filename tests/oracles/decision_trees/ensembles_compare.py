import re

import numpy as np

from tests.oracles.displays import curves
from tests.oracles.splits import (
    fitted_by_cut,
    means_by_leaf,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import judged, numbers_in

BAGGING, FOREST, BOOSTING = "Bagging only", "The random forest only", "Boosting only"
BOOTSTRAPPED = "Bagging and the random forest only"


@solved("575a9f86")
def ensemble_which_methods(seen):
    phrases = {
        BAGGING: ["nearly all start", "mtry equals", "consider every predictor"],
        FOREST: ["sampled predictors", "out of each split", "pass over", "lower the correlation"],
        BOOSTING: [
            "earlier trees",
            "every training observation",
            "trees tuned",
            "overfit",
            "negative leaf",
            "learning rate",
        ],
        BOOTSTRAPPED: [
            "separate computers",
            "out-of-bag",
            "unpruned",
            "random seed",
            "bootstrap sample",
            "1/B",
        ],
        "All three": [
            "additive",
            "regression and classification",
            "harder to interpret",
            "by importance",
            "all of its trees",
        ],
    }
    return judged(seen.text, phrases)


@solved("4789bae7")
def ensemble_identify_curves(seen):
    errors = {name.split(",")[0]: curve.y for name, curve in curves(seen).items()}
    boosting = max(errors, key=lambda name: errors[name][-1] - min(errors[name]))
    forest, bagging = sorted(errors.keys() - {boosting}, key=lambda name: errors[name][-1])
    return f"{bagging}, {forest}, {boosting}"


@solved("8d3f1abf")
def ensemble_compare_importance_outputs(seen):
    g = seen.given
    assert np.isclose(g.influence.sum(), 100)
    asked = g.names == re.search(r"score of (\w+)", seen.text)[1]
    return 100 * (g.purity / g.purity.max() - g.influence / g.influence.max())[asked].item()


@solved("7b208a8b")
def ensemble_statements_on_gbm_output(seen):
    g = seen.given
    influence = dict(zip(g.names, g.influence, strict=True))

    def is_true(statement):
        named = [influence[word] for word in re.findall(r"\w+", statement) if word in influence]
        if "is scaled" in statement:
            return (100 * named[1] / named[0] > g.claimed) == ("above" in statement)
        if "all other splits" in statement:
            return (named[0] <= 50) == ("no more" in statement)
        if "With shrinkage" in statement:
            return (numbers_in(statement)[0] < g.lam) == ("more trees" in statement)
        if "terminal nodes" in statement:
            return numbers_in(statement) == [g.d + 1]
        if "interaction" in statement or "additive" in statement:
            return (g.d == 1) == ("additive" in statement)
        return judged(statement, {True: ["could raise", "open"], False: ["could not", "shows"]})

    return tuple(bool(is_true(statement)) for statement in seen.statements)


@solved("24e6e8f7")
def ensemble_bag_and_boost_same_data(seen):
    g = seen.given
    *cuts, x0 = map(float, re.findall(r"x = (\d+(?:\.\d+)?)", seen.text))
    samples = zip((g.s1 - 1, g.s2 - 1), cuts[:2], strict=True)
    bagged = np.mean([means_by_leaf(g.x[at] < cut, g.y[at], [x0 < cut]) for at, cut in samples])
    residuals, boosted = g.y, 0
    for cut in cuts[2:]:
        boosted += g.lam * residuals[(g.x < cut) == (x0 < cut)].mean()
        residuals = residuals - g.lam * fitted_by_cut(g.x, residuals, cut)
    return bagged - boosted
