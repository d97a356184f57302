"""Fits for many predictors: nearest neighbors, components, and ever larger least squares."""

from typing import NamedTuple

import numpy as np

from srmtutor.budget import spend
from srmtutor.stats import Array, UnfitError
from srmtutor.stats.cross_validation import held_out_rows
from srmtutor.stats.pca import principal_components

__all__ = ["growing_fit_errors", "knn_fit", "pcr_summary"]


class NeighborFit(NamedTuple):
    fitted: Array
    neighbors: Array


class ComponentFits(NamedTuple):
    cv: Array
    pve: Array
    r2: Array


class GrowingFits(NamedTuple):
    training: Array
    test: Array


def knn_fit(x: Array, y: Array, points: Array, k: int) -> NeighborFit:
    """The mean y and the positions of the k rows of x nearest each point. A tie is an error."""
    rows = x.reshape(len(x), -1)
    targets = points.reshape(len(points), -1)
    if len(y) != len(rows) or targets.shape[1] != rows.shape[1] or not 1 <= k <= len(rows):
        raise UnfitError("it needs a y for each row, points like the rows, and k from 1 to n")
    spend(rows.size * len(targets) / 100)
    distances = np.linalg.norm(targets[:, None] - rows, axis=2)
    ordered = np.sort(distances, axis=1)
    if k < len(rows) and np.isclose(ordered[:, k - 1], ordered[:, k], rtol=1e-9, atol=0).any():
        raise UnfitError("two rows tie for the last place among a point's neighbors")
    nearest = np.argsort(distances, axis=1)[:, :k]
    return NeighborFit(y[nearest].mean(axis=1), (nearest + 1).astype(float))


def pcr_summary(x: Array, y: Array, folds: int) -> ComponentFits:
    """The cross-validation MSE, cumulative PVE and R² with 1, 2, ... standardized components.

    The rows are dealt into the folds in turn, and the components are found afresh for each fold.
    """
    if x.ndim != 2 or len(y) != len(x) or not 2 <= folds <= len(x) or len(x) < 2 * x.shape[1] + 4:
        raise UnfitError("it needs a y for each row, 2 to n folds, and at least 2p + 4 rows")
    spend(folds * x.size / 10)
    held_out = np.empty(x.shape)
    for out in held_out_rows(len(x), folds):
        held_out[out] = _component_predictions(x[~out], y[~out], x[out])
    training = _component_predictions(x, y, x)
    return ComponentFits(
        cv=_mse(y, held_out),
        pve=np.cumsum(principal_components(x / x.std(axis=0)).pve),
        r2=1 - _mse(y, training) / y.var(),
    )


def growing_fit_errors(x: Array, y: Array, training: int) -> GrowingFits:
    """The MSE of least squares on the first 1, 2, ... columns, in the first rows and the rest."""
    if x.ndim != 2 or len(y) != len(x) or not x.shape[1] < training < len(x):
        raise UnfitError(
            "it needs a y for each row, more training rows than columns, and a test row"
        )
    spend(x.size * x.shape[1] / 100)
    design = np.column_stack([np.ones(len(x)), x])
    fitted = np.empty(x.shape)
    for count in range(1, x.shape[1] + 1):
        used = design[:, : count + 1]
        fitted[:, count - 1] = used @ np.linalg.lstsq(used[:training], y[:training])[0]
    return GrowingFits(_mse(y[:training], fitted[:training]), _mse(y[training:], fitted[training:]))


def _component_predictions(x: Array, y: Array, new: Array) -> Array:
    """The predictions for new rows, with a column for each number of components.

    Scores are uncorrelated, so each component adds its own term and leaves the others alone.
    """
    scale = x.std(axis=0)
    found = principal_components(x / scale)
    slopes = y @ found.scores / (len(x) * found.variances)
    scores = (new - x.mean(axis=0)) / scale @ found.loadings
    return np.asarray(y.mean() + np.cumsum(scores * slopes, axis=1))


def _mse(y: Array, fitted: Array) -> Array:
    """The mean squared error of each column of fitted values."""
    return np.asarray(((y[:, None] - fitted) ** 2).mean(axis=0))
