"""Cross-validation of a model's size or penalty. Rows are dealt to the folds in turn.

Each result has a row of `folds`, a mean `cv` and a standard error `se` for each size or penalty.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from srmtutor.budget import spend
from srmtutor.stats import Array, UnfitError
from srmtutor.stats.cross_validation import held_out_rows
from srmtutor.stats.shrinkage import lasso_path, ridge_path

__all__ = ["cv_forward", "cv_neighbors", "cv_shrinkage"]

# From training predictors, their responses and new rows, to a column of predictions per model.
Predict = Callable[[Array, Array, Array], Array]


class Curve(NamedTuple):
    folds: Array
    cv: Array
    se: Array


def _curve(x: Array, y: Array, folds: int, predict: Predict) -> Curve:
    """Predict each fold from the others, and summarize the mean squared errors."""
    if x.ndim != 2 or not x.size or y.shape != (len(x),):
        raise UnfitError("it needs a matrix of predictors, and a response for each row")
    by_fold = []
    for held in held_out_rows(len(y), folds):
        spend(50 + x.size * len(y) / 2000)
        misses = y[held, None] - predict(x[~held], y[~held], x[held])
        by_fold.append((misses**2).mean(axis=0))
    errors = np.column_stack(by_fold)
    return Curve(errors, errors.mean(axis=1), errors.std(axis=1, ddof=1) / np.sqrt(folds))


def _forward_predictions(x: Array, y: Array, new: Array) -> Array:
    """Predict the new rows after each stage of forward selection."""
    n, p = x.shape
    # Each stage takes the entering predictor out of the others, in the new rows as well.
    left = np.vstack([x, new]) - x.mean(axis=0)
    gains = []
    for _ in range(p):
        squares = (left[:n] ** 2).sum(axis=0)
        if squares.min() < 1e-10:
            raise UnfitError("the rows outside a fold do not determine the coefficients")
        products = y @ left[:n]
        best = (products**2 / squares).argmax()
        entering = left[:, best]
        gains.append(entering[n:] * products[best] / squares[best])
        left = np.delete(left, best, axis=1)
        left -= np.outer(entering, entering[:n] @ left[:n] / squares[best])
    return np.asarray(y.mean() + np.cumsum(gains, axis=0).T)


def cv_forward(x: Array, y: Array, folds: int) -> Curve:
    """The MSEs at each size from 1, with forward selection run afresh for each fold."""
    return _curve(x, y, folds, _forward_predictions)


def cv_shrinkage(x: Array, y: Array, folds: int, penalties: Array, method: str) -> Curve:
    """The MSEs of 'ridge' or 'lasso' at each λ."""
    paths = {"ridge": ridge_path, "lasso": lasso_path}
    if method not in paths:
        raise UnfitError("the method is 'ridge' or 'lasso'")

    def predict(x: Array, y: Array, new: Array) -> Array:
        return np.asarray(y.mean() + (new - x.mean(axis=0)) @ paths[method](x, y, penalties).T)

    return _curve(x, y, folds, predict)


def cv_neighbors(x: Array, y: Array, folds: int, counts: Array) -> Curve:
    """The MSEs of K-nearest neighbors regression at each K."""

    def predict(x: Array, y: Array, new: Array) -> Array:
        if counts.ndim != 1 or not np.isin(counts, np.arange(1, len(y) + 1)).all():
            raise UnfitError("each K must be a whole number, from 1 to the rows outside a fold")
        nearest = ((new[:, None] - x) ** 2).sum(axis=2).argsort(axis=1, kind="stable")
        return np.asarray(y[nearest].cumsum(axis=1)[:, counts.astype(int) - 1] / counts)

    return _curve(x, y, folds, predict)
