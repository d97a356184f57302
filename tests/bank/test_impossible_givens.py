"""Givens that no data could have, or that have no single answer, which a template must refuse."""

import re

import pytest

from srmtutor import TutorError
from tests.drawn import BANK
from tests.skills import drawn

BASICS = [
    (
        "read-training-and-test-curves",
        {
            "test": [90, 70, 50, 40, 45, 55, 65, 80],
            "training": [10, 15, 20, 25, 30, 35, 38, 39],
            "seed": 1,
            "best": 5,
            "asked": 7,
        },
        "cannot rise",
    ),
    ("rank-models-by-bias-or-variance", {"value": [1, 2.5, 9]}, "must be whole"),
    ("rank-models-by-bias-or-variance", {"value": [1, 2, 900]}, "With 500 observations"),
    (
        "cv-glm-against-training-mse",
        {"n": 30, "delta": [12, 30, 40], "s": [3, 5, 6]},
        "SSE that rises",
    ),
    (
        "cv-glm-against-training-mse",
        {"n": 30, "delta": [20, 12], "s": [6, 3]},
        "below its training MSE",
    ),
]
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
    ("gap-between-r2-and-adjusted", {"n": 3, "k": 1, "sy": 10, "s": 13, "told": 0}, "gives n away"),
    ("r2-from-line-and-residuals", {"x": [1, 2, 3, 4, 5], "e": [-4, -2, 0, 2]}, "trend in x"),
    ("predictors-from-adjusted-r2", {"n": 5, "r2": 0.5, "r2_adj": 0.2}, "No whole number"),
    ("predictors-from-adjusted-r2", {"n": 20, "r2": 0.8, "r2_adj": 0.799}, "No whole number"),
    ("sample-size-from-adjusted-r2", {"k": 1, "r2": 0.5, "r2_adj": 0.1}, "No whole number"),
    (
        "slr-residual-from-correlation",
        {"r": 1, "xbar": 10, "sx": 2, "ybar": 20, "sy": 4, "x0": 12, "y0": 30},
        "lies on the line",
    ),
    (
        "prediction-limit-from-mean-interval",
        {"n": 10, "k": 2, "s": 30, "low": 99, "high": 101},
        "too narrow",
    ),
    (
        "prediction-limit-from-rows",
        {"x": [1, 2, 3, 7], "y": [1000.1, 2000.4, 3000.7, 7001.9]},
        "exactly on a line",
    ),
    ("mlr-coefficient-from-inverse", {"c": [(1, 2, 3), (4, 5, 6), (7, 8, 9)]}, "symmetric"),
    ("mlr-t-with-reordered-columns", {"c": [(1, 2, 3), (4, 5, 6), (7, 8, 9)]}, "symmetric"),
    (
        "mlr-prediction-limit-from-inverse",
        {"c": [(1, 5, 3), (5, 1, 6), (3, 6, 1)]},
        "negative variance",
    ),
    ("degree-from-validation-points", {"training": [1, 2, 3]}, "cannot rise with the degree"),
    (
        "choose-degree-then-predict",
        {"n": 30, "b": [(1, 2, 0), (1, 2, 3)], "s": [3, 5]},
        "RSS that rises",
    ),
    (
        "choose-degree-then-predict",
        {"n": 30, "b": [(1, 2, 7), (1, 2, 3)], "s": [3, 3]},
        "zeros for the powers",
    ),
    (
        "studentized-residual-from-refit",
        {"n": 20, "k": 1, "h": 0.3, "sse": 30, "e": 9, "sse_out": 17},
        "too large",
    ),
    (
        "count-outliers-from-residuals",
        {"n": 5, "k": 1, "sse": 30, "h": [0.6, 0.3], "e": [5, -1]},
        "too large",
    ),
    ("classify-point-from-diagnostics", {"n": 10, "k": 1, "s": 1, "h": 0.2, "e": 20}, "too large"),
    ("statements-on-diagnostics", {"n": 10, "k": 1, "h": [0.9, 0.8, 0.7, 0.6]}, "more than k + 1"),
    (
        "statements-on-diagnostics",
        {"n": 10, "k": 1, "s": 1, "h": [0.2, 0.2, 0.2, 0.2], "e": [20, 1, 1, 1]},
        "too large",
    ),
    (
        "cooks-distance-from-refit",
        {"y": [1, 2, 3, 10], "fitted": [1, 2, 3, 4], "without": [-0.2, 2.6, 5.4, 8.2]},
        "not swapped",
    ),
    (
        "leverage-with-several-predictors",
        {"n": 10, "c": [(0.5, -0.1), (0, 0.05)], "x0": [1]},
        "symmetric",
    ),
    (
        "vif-from-a-second-regression",
        {"told": 0, "n": 20, "k": 3, "sx": 20, "sy": 5, "s": 12},
        "squares of y",
    ),
    (
        "overall-f-from-two-standard-deviations",
        {"told": 1, "n": 20, "k": 3, "sy": 10, "s": 12},
        "exceed the total",
    ),
    (
        "aic-from-rss-and-full-model",
        {"n": 30, "p": 3, "d": 3, "full": 100, "rss": 200},
        "must be equal",
    ),
    ("mallows-cp-frees-form", {"n": 30, "p": 3, "d": 3, "full": 100, "rss": 200}, "must be equal"),
    (
        "criterion-from-r2-values",
        {"n": 30, "p": 3, "d": 3, "adjusted": 0.8, "r2": 0.5},
        "must agree",
    ),
    (
        "adjusted-r2-from-frees-cp",
        {"n": 30, "p": 3, "d": 3, "tss": 1000, "r2": 0.8, "cp": 12},
        "must be p + 1",
    ),
    ("sizes-by-cp-and-bic", {"n": 14, "rss": [200, 120, 100]}, "Two sizes tie"),
    (
        "bic-of-aic-choice-with-factors",
        {"n": 300, "t": 3, "c": 3, "loglik": [-102, -100, -99.5, -99]},
        "Two models tie",
    ),
    ("log-likelihood-from-bic", {"n": 100, "predictors": 5, "bic": 10}, "cannot be positive"),
    (
        "bic-from-aic-and-a-description",
        {"n": 100, "numeric": 2, "levels": 4, "aic": 5},
        "cannot be positive",
    ),
    (
        "variance-range-for-a-size",
        {"n": 50, "rss": [1000, 700, 690, 500, 495], "size": 2},
        "two neighbors",
    ),
    (
        "variance-range-for-a-size",
        {"n": 50, "rss": [1000, 990, 700], "size": 2},
        "no estimate would choose",
    ),
    (
        "polynomial-coefficient-interval",
        {"c": [(1, 0.1, 0), (0.5, 0.2, 0), (0, 0, 0.5)]},
        "symmetric",
    ),
    (
        "polynomial-standard-errors-from-matrix",
        {"c": [(1, 0.1, 0), (0.1, -0.2, 0), (0, 0, 0.5)], "x0": 2},
        "positive definite",
    ),
    (
        "quadratic-prediction-from-sums",
        {"c": [(0.01, 0, 0), (0, 0.01, 0), (0, 0, 0.01)], "n": 5, "x0": 1},
        "at least 1/n",
    ),
    (
        "stepwise-then-cp",
        {"n": 14, "rss": [100, 14, 50, 60, 12, 13, 40, 10]},
        "tie for the lowest Cp",
    ),
    ("one-se-spread-from-choice", {"k": 5, "cv": [100, 60, 25], "chosen": 2}, "twice the lowest"),
    (
        "glm-input-for-target-mean",
        {"b0": -2, "b1": 0.05, "b2": 0.5, "mu": 0.1},
        "have to be negative",
    ),
    (
        "choose-distribution-from-variances",
        {"means": [1, 2, 9, 10], "variances": [1, 0.01, 9000, 10]},
        "roughly as the mean",
    ),
    (
        "choose-glm-from-class-table",
        {"means": [2, 2, 3, 3], "sds": [1, 1, 1.5, 1.5]},
        "every link predicts the same",
    ),
    ("pcr-choose-then-predict", {"r2": [0.5, 0.4, 0.6, 0.7]}, "cannot fall"),
    (
        "pcr-choose-then-predict",
        {
            "phi": [
                (0.5, 0.5, 0.5, 0.5),
                (0.5, 0.5, 0.5, 0.5),
                (0.5, 0.5, 0.5, 0.5),
                (0.5, 0.5, 0.5, 0.5),
            ]
        },
        "orthogonal",
    ),
    ("statements-on-pcr-output", {"of_x": [10, 20, 50, 70, 100]}, "the one before"),
    ("choose-a-count-model", {"m": 0.5, "low": 0.1}, "Whole-number counts"),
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
    (
        "random-walk-interval-from-sums",
        {"told": 0, "n": 11, "earliest": 0, "latest": 10, "squares": 20},
        "too small",
    ),
    (
        "autocorrelation-from-raw-sums",
        {"n": 10, "total": 50, "squares": 300, "cross": 150, "opening": 20, "closing": 1},
        "first and last values",
    ),
    (
        "ar1-interval-from-summaries",
        {"size": 20, "ybar": 10, "squares": 100, "products": 60, "sse": 500, "y": 12},
        "cannot exceed that of the series",
    ),
    (
        "ar1-interval-from-summaries",
        {"size": 20, "ybar": 10, "squares": 100, "products": 60, "sse": 50, "y": 40},
        "last value's squared deviation",
    ),
    (
        "forecast-from-acf-plot",
        {
            "n": 100,
            "r": [0.65, 0.65, 0.65, 0.65, 0.65, 0.65, 0.65, 0.65],
            "h": 1,
            "start": 10,
            "latest": 20,
            "average": 12,
        },
        "do not clearly suit one model",
    ),
]
DECISION_TREES = [
    ("entropy-from-gini", {"gini": 0.6}, "at most 0.5"),
    ("split-rss-one-cut", {"cut": 99}, "both sides"),
    ("alpha-range-for-subtree", {"leaves": [2, 3, 4], "rss": [100, 95, 40]}, "not the best"),
    ("boost-first-round", {"lam": 1.5}, "at most 1"),
    ("boost-two-rounds", {"cut2": 9}, "both sides"),
    ("forest-candidate-chance", {"p": 5, "m": 6}, "from 1 to all"),
    ("bag-vote-or-average-probability", {"chances": [0.2, 0.9]}, "tie"),
    ("partition-symbolic-cuts", {"values": [5, 5, 5, 7, 7, 9]}, "different value"),
    (
        "split-search-one-predictor",
        {"x": [1, 2, 3, 4, 5, 6, 7], "y": [19034, 38837, 11673, 12142, 11673, 38837, 19034]},
        "tie",
    ),
    (
        "split-decrease-from-means",
        {"n1": 1, "n2": 1, "m1": 1, "m2": 3, "before": 50},
        "one observation each",
    ),
    ("tree-size-from-curves", {"cv": [9, 5, 7], "training": [3, 4, 5]}, "cannot rise"),
    (
        "statements-on-tree-error-curves",
        {"cv": [9, 5, 7], "training": [3, 4, 5], "test": [9, 6, 8], "j": 1},
        "cannot rise",
    ),
    (
        "tree-size-from-cv-printout",
        {"size": [3, 3, 5], "dev": [9, 5, 7], "k": [5, 1], "n": 50},
        "sizes must fall",
    ),
    (
        "tree-alpha-from-folds",
        {
            "alpha": [1, 5],
            "leaves": [2, 6],
            "training": [5, 1],
            "fold1": [3, 4],
            "fold2": [3, 4],
            "fold3": [3, 4],
        },
        "lower α",
    ),
    (
        "tree-alpha-from-folds",
        {
            "alpha": [1, 5],
            "leaves": [6, 2],
            "training": [5, 1],
            "fold1": [3, 4],
            "fold2": [3, 4],
            "fold3": [3, 4],
        },
        "cannot rise",
    ),
    (
        "tree-summary-mean-deviance",
        {"n": 100, "leaves": 5, "errors": 40, "deviance": 5},
        "too small for so many errors",
    ),
    (
        "tree-summary-mean-deviance",
        {"n": 100, "leaves": 3, "errors": 20, "deviance": 90},
        "at least 4 leaves",
    ),
    (
        "tree-summary-mean-deviance",
        {"n": 100, "leaves": 0, "errors": 20, "deviance": 90},
        "at least 4 leaves",
    ),
    ("tree-confusion-table", {"missed": 90, "trained": 100}, "at most half"),
    (
        "regression-printout-mean-deviance",
        {"sizes": [1, 1, 5, 5], "ends": [5, 5, 5, 5], "means": [1, 2, 3, 4]},
        "one observation",
    ),
    (
        "printout-with-a-hidden-leaf",
        {"sizes": [10, 1], "devs": [100, 30], "means": [5, 6]},
        "one observation",
    ),
    (
        "printout-prune-then-predict",
        {"sizes": [1, 9, 9, 9], "ends": [5, 5, 5, 5]},
        "one observation",
    ),
    (
        "printout-prune-then-predict",
        {
            "means": [0.1, 0.14, 1, 2],
            "sizes": [50, 50, 50, 50],
            "ends": [0.12, 0.11, 0.21, 0.33],
            "alpha": 0.05,
            "age": [20, 20],
            "term": [1, 1],
        },
        "smaller units",
    ),
    ("bagging-curve-more-trees", {"floor_level": 1, "single": 2}, "two of the choices"),
    ("bagging-next-step-scenario", {"few": 5000}, "between 2 and 20"),
    ("bagging-curve-more-trees", {"curve": [100, 90, 80, 70, 60, 50]}, "leveled off"),
    (
        "bag-stumps-from-samples",
        {
            "x": [1, 2, 3],
            "y": [10, 20, 60],
            "s1": [1, 2, 3, 9],
            "s2": [1, 2, 3],
            "s3": [1, 2, 3],
            "cuts": [2.5, 2.5, 2.5],
            "x0": 1,
        },
        "Each sample must list",
    ),
    (
        "oob-mse-from-stumps",
        {
            "x": [1, 2, 3],
            "y": [10, 20, 60],
            "s1": [1, 1, 3, 9],
            "s2": [1, 2, 3],
            "s3": [1, 2, 3],
            "cuts": [2.5, 2.5, 2.5],
        },
        "Each sample must list",
    ),
    ("importance-from-leaf-means", {"n": [1, 1, 1, 1], "rss": 50}, "RSS must be 0"),
    (
        "boost-shrinkage-from-residual",
        {"y": 10, "f1": 5, "f2": -5, "f3": 1, "r": 10},
        "trees cancel",
    ),
    ("boosting-adjustment-scenario", {"slow": 0.002, "lam": 0.0021}, "at least twice"),
    ("boosting-trees-from-cv-curve", {"held_out": [9, 5, 7], "training": [1, 2, 3]}, "cannot rise"),
    (
        "boosting-trees-from-cv-curve",
        {"held_out": [9], "training": [3]},
        "at least two numbers of trees",
    ),
    ("boosting-training-mse-after-b-trees", {"n": [1, 1], "within": [50, 50]}, "one policy"),
    (
        "boosting-tune-depth-and-trees",
        {"d": [1, 1], "trees": [10, 100], "training": [5, 9], "held_out": [7, 10]},
        "cannot rise",
    ),
    ("ensemble-statements-on-gbm-output", {"influence": [40, 40, 10, 5, 5]}, "must be the largest"),
    (
        "ensemble-statements-on-gbm-output",
        {"d": 1, "trees": 2, "influence": [50, 30, 10, 5, 5]},
        "too few splits",
    ),
    (
        "statements-on-a-printed-tree",
        {"seed": 2, "sizes": [30, 60, 20, 20], "shares": [0.333, 0.6667, 0.1, 0.95]},
        "least pure leaf",
    ),
    (
        "boosting-trees-from-cv-curve",
        {"held_out": [9, 5, 5], "training": [3, 2, 1]},
        "tie for the lowest",
    ),
]
UNSUPERVISED = [
    ("scree-elbow", {"pve": [60, 19, 15, 5, 1]}, "no clear elbow"),
    ("error-left-by-a-scree-choice", {"n": 4, "p": 10, "v": [4, 2], "target": 50}, "at most n - 1"),
    ("pve-from-squared-scores", {"n": 4, "p": 10, "ss": [16, 8], "m": 1, "scaled": 1}, "total np"),
    (
        "pve-of-the-missing-component",
        {"n": 11, "s": [5, 5, 5, 5], "ss1": 500, "ss3": 50, "rss": 200},
        "no later component",
    ),
    (
        "pve-from-data-and-loadings",
        {"x1": [-2, -1, 1, 2], "x2": [-1, -2, 2, 1], "phi": [0.71, 0.71]},
        "three decimals",
    ),
    ("statements-on-a-loading-table", {"d": [0.9, 0.5]}, "too small"),
    (
        "variance-kept-despite-a-tiny-loading",
        {"s": [5, 4, 3], "a": [1, 0, 0], "b": [0, 1, 0], "d1": 50, "d2": 4, "j": 2},
        "more variance than all",
    ),
    (
        "variation-saved-from-kmeans-output",
        {"sizes": [1, 5, 5], "withinss": [2, 3, 4]},
        "one member",
    ),
    ("variation-saved-from-kmeans-output", {"withinss": [0, 0, 0], "percent": 80}, "would be 100"),
    ("statements-on-kmeans-output", {"sizes": [1, 5, 5], "withinss": [2, 3, 4]}, "one member"),
    ("elbow-in-variation", {"w": [1000, 200, 20, 17, 15]}, "no single elbow"),
    ("last-fusion-by-correlation", {"pairs": [0.9, 0.8, -0.9]}, "contradict one another"),
    ("kmeans-from-a-cut", {"x": [1, 2, 3, 4], "k": 2}, "tie at the height of the cut"),
    (
        "fusion-height-after-scaling",
        {"premium": [100, 200, 300, 900], "claims": [0, 1, 2, 7]},
        "tie for the first fusion",
    ),
    (
        "cost-of-one-cluster-fewer",
        {"sizes": [1, 4], "mean1": [0, 3], "mean2": [0, 4], "withinss": [7, 2]},
        "one member",
    ),
]


@pytest.mark.parametrize(
    ("template", "givens", "cause"),
    BASICS + LINEAR_MODELS + TIME_SERIES + DECISION_TREES + UNSUPERVISED,
)
def test_impossible_givens_are_refused_with_their_cause(template, givens, cause):
    with pytest.raises(TutorError, match=re.escape(cause)):
        drawn(BANK, template, **givens)


@pytest.mark.parametrize("seed", range(10))
def test_a_rule_that_only_some_drawn_trees_break_is_not_blamed(seed):
    # The tree is drawn with four or five leaves, so lists of four are right for some draws.
    with pytest.raises(TutorError, match="no even node"):
        drawn(
            BANK,
            "statements-on-a-printed-tree",
            seed,
            sizes=[10, 20, 30, 40],
            shares=[0.5, 0.2, 0.9, 0.7],
        )
