"""Givens that no data could have, which a template must refuse."""

import re

import pytest

from srmtutor import TutorError
from tests.drawn import BANK
from tests.skills import drawn

LINEAR_MODELS = [
    ("adjusted-r2", {"r2": 1.4, "n": 30, "k": 3}, "between 0 and 1"),
    ("adjusted-r2", {"r2": 0.8, "n": 30.5, "k": 3}, "whole number"),
    ("adjusted-r2", {"r2": 0.8, "n": 4, "k": 3}, "exceed k + 1"),
    ("bic-from-loglik", {"loglik": -150, "k": 3, "n": 30.5}, "whole number"),
    ("aicc-from-loglik", {"loglik": -150, "k": 3, "n": 30.5}, "whole number"),
    ("aicc-from-loglik", {"loglik": -150, "k": 3, "n": 4}, "exceed k + 1"),
    ("compare-aic-bic", {"loglik": [-150, -148], "k": [3, 5], "n": 100}, "tie"),
    ("compare-aic-bic", {"loglik": [-150, -145, -140], "k": [3, 5], "n": 100}, "for each of"),
    ("degree-from-aic", {"aic": [90, 84, 84]}, "tie"),
    ("total-sum-of-squares-from-r2", {"sse": 230, "r2": 1}, "below 1"),
    ("degree-from-r2-list", {"n": 20, "r2": [0.5, 0.4]}, "cannot fall"),
    ("sample-size-from-aicc", {"k": 3, "aic": 100, "aicc": 100}, "must exceed AIC"),
    (
        "aic-from-rss-and-full-model",
        {"n": 100, "p": 6, "full": 900, "d": 2, "rss": 800},
        "no more than",
    ),
    ("count-best-subset-from-stepwise", {"fits": 50, "forced": 2}, "whole number p"),
    ("shrinkage-identity-design", {"y": 3, "lam": -1}, "must be at least 0"),
    ("stepwise-then-cp", {"n": 50, "rss": [90, 60, 70, 50, 20, 40, 45, 30]}, "rise as a predictor"),
    ("family-moments-from-b", {"theta": 0.2}, "must be below 0"),
    ("probability-after-odds-ratio", {"p0": 1}, "above 0 and below 1"),
    ("generalized-logit-shift-shares", {"p1": 0.6, "p2": 0.5}, "less than 1"),
    ("cumulative-logit-middle-category", {"alpha1": 1, "alpha2": 0}, "must increase"),
    ("glm-standard-error-from-information", {"i11": 1, "i12": 2, "i22": 1}, "determinant"),
]
TIME_SERIES = [
    ("autocorrelation-from-data", {"y": [4, 4, 4, 4, 4]}, "constant series"),
    ("trend-holdout-mape", {"y": [12, 0, 15]}, "positive actual values"),
    ("random-walk-interval-to-another-lead", {"low": 90, "high": 80}, "increasing order"),
    ("ar1-stationary-variance", {"beta1": -1.2}, "above -1 and below 1"),
    ("ar1-two-step-interval", {"size": 3}, "at least 4"),
    ("ar1-approximate-fit-from-data", {"y": [5, 5, 5, 5]}, "constant series"),
    ("ar1-distant-forecast-from-two", {"y": 10, "f1": 12, "f2": 14}, "stationary"),
    ("double-moving-average-slope", {"k": 4, "y": [1, 2, 4, 5, 7]}, "2k - 1"),
    ("double-smoothing-forecast", {"w": 0}, "above 0 and below 1"),
    ("exponential-smoothing-recover-weight", {"s7": 50, "y8": 60, "s8": 65}, "between"),
    ("garch-long-run-variance", {"gamma1": 0.1, "gamma2": 0.2, "delta": 0.7}, "less than 1"),
    ("holt-winters-forecast", {"effects": [1, -1], "now": 1, "h": 2}, "four seasonal"),
    ("seasonal-autoregression-forecast", {"target": 30}, "13 to 16"),
]
DECISION_TREES = [
    ("entropy-from-gini", {"gini": 0.6}, "at most 0.5"),
    ("split-rss-one-cut", {"cut": 99}, "both sides"),
    ("alpha-range-for-subtree", {"leaves": [2, 3, 4], "rss": [100, 95, 40]}, "not the best"),
    ("boost-first-round", {"lam": 1.5}, "at most 1"),
    ("boost-two-rounds", {"cut2": 9}, "both sides"),
    ("forest-candidate-chance", {"p": 5, "m": 6}, "from 1 to all"),
    ("bag-vote-or-average-probability", {"chances": [0.2, 0.9]}, "tie"),
]


@pytest.mark.parametrize(
    ("template", "givens", "cause"), LINEAR_MODELS + TIME_SERIES + DECISION_TREES
)
def test_impossible_givens_are_refused_with_their_cause(template, givens, cause):
    with pytest.raises(TutorError, match=re.escape(cause)):
        drawn(BANK, template, **givens)
