"""Cross-validation curves, against scikit-learn."""

import numpy as np
import pytest
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.neighbors import KNeighborsRegressor

from srmtutor.stats import UnfitError
from srmtutor.stats.tuning_curves import cv_forward, cv_neighbors, cv_shrinkage

RNG = np.random.default_rng(4)
X = 3 + RNG.normal(size=(40, 4)) + RNG.normal(size=(40, 1))
Y = 9 + X @ [0.4, 2, -1, 0.5] + RNG.normal(size=40) * 2
FOLDS = PredefinedSplit(np.arange(40) % 5)
PENALTIES = np.array([1.0, 20, 150])


def fold_errors(model):
    return -cross_val_score(model, X, Y, cv=FOLDS, scoring="neg_mean_squared_error")


def test_ridge_errors_and_their_summaries_match_scikit_learn():
    expected = np.array([fold_errors(Ridge(alpha=penalty)) for penalty in PENALTIES])
    curve = cv_shrinkage(X, Y, 5, PENALTIES, "ridge")
    np.testing.assert_allclose(curve.folds, expected)
    np.testing.assert_allclose(curve.cv, expected.mean(axis=1))
    np.testing.assert_allclose(curve.se**2, expected.var(axis=1) / 4)


def test_lasso_errors_match_scikit_learn():
    expected = [fold_errors(Lasso(alpha=penalty / 64, tol=1e-12)) for penalty in PENALTIES]
    np.testing.assert_allclose(cv_shrinkage(X, Y, 5, PENALTIES, "lasso").folds, expected)


def test_neighbor_errors_match_scikit_learn():
    expected = [fold_errors(KNeighborsRegressor(count)) for count in (1, 4, 32)]
    np.testing.assert_allclose(cv_neighbors(X, Y, 5, np.array([1.0, 4, 32])).folds, expected)


def test_forward_selection_is_run_afresh_for_each_fold():
    found = cv_forward(X, Y, 5).folds
    for fold, (train, test) in enumerate(FOLDS.split()):
        kept = []
        for size in range(4):
            trials = [[*kept, each] for each in range(4) if each not in kept]
            fits = [LinearRegression().fit(X[train][:, each], Y[train]) for each in trials]
            scores = [
                fit.score(X[train][:, each], Y[train])
                for fit, each in zip(fits, trials, strict=True)
            ]
            kept = trials[np.argmax(scores)]
            misses = Y[test] - fits[np.argmax(scores)].predict(X[test][:, kept])
            assert found[size, fold] == pytest.approx(np.mean(misses**2))


def test_more_neighbors_than_training_rows_are_refused():
    with pytest.raises(UnfitError, match="rows outside a fold"):
        cv_neighbors(X, Y, 5, np.array([33.0]))


def test_a_repeated_predictor_is_refused():
    with pytest.raises(UnfitError, match="do not determine"):
        cv_forward(X[:, [0, 0]], Y, 5)
