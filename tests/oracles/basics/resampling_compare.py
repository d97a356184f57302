import numpy as np
from sklearn.model_selection import KFold, LeaveOneOut

from tests.oracles.searches import ranking
from tests.oracles.stamp import solved
from tests.oracles.wording import judged


@solved("aed60e48")
def name_the_resampling_method(seen):
    n = seen.given.n
    phrases = {
        "The error on the training data": ["tends to understate", f"averages {n} squared"],
        "A half-and-half validation set": ["greatest tendency", f"once, and {n // 2} of"],
        "Leave-one-out cross-validation": ["no random choice", "least tendency"],
    }
    for k in (5, 10):
        first, second, *_ = (train for train, _ in KFold(k).split(range(n)))
        phrases[f"{k}-fold cross-validation"] = [
            f"uses {len(first)} observations",
            f"exactly {len(set(first) & set(second))} observations in common",
            f"add up to {k * len(first)}.",
            f"exactly {'four' if k == 5 else 'nine'} of",
        ]
    return judged(seen.text, phrases)


@solved("9522092d")
def rank_resampling_methods(seen):
    g = seen.given
    sizes = [g.n - g.held, g.n - g.n / g.k, g.n - 1]
    if "number of times" in seen.text:
        scores = [1, g.k, g.n]
    elif "run again" in seen.text:
        scores = [2, 1, 0]
    else:
        scores = np.multiply(sizes, judged(seen.text, {1: ["used in each"], -1: ["overstate"]}))
    return ranking(dict(zip(["Validation set", f"{g.k}-fold", "LOOCV"], scores, strict=True)))


@solved("5d4b2c39")
def count_cross_validation_fits(seen):
    g = seen.given
    return g.m * (LeaveOneOut().get_n_splits(range(g.n)) - KFold(g.k).get_n_splits())
