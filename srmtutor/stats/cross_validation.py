"""K-fold cross-validation of least squares. Rows are dealt to the folds in turn."""

import numpy as np
from numpy.typing import NDArray

from srmtutor.budget import spend
from srmtutor.stats import Array, UnfitError

__all__ = ["ols_fold_errors"]


def held_out_rows(n: int, folds: int) -> NDArray[np.bool_]:
    """Mark the rows that each fold holds out, with a row of the result for each fold."""
    if not 2 <= folds <= n:
        raise UnfitError("it needs at least 2 folds, and a row for each")
    return np.asarray(np.arange(folds)[:, None] == np.arange(n) % folds)


def ols_fold_errors(x: Array, y: Array, folds: int) -> Array:
    """The MSE on each fold of the fit of y on x, with an intercept, to the other folds."""
    design = np.column_stack([np.ones(len(y)), x])
    errors = []
    for rows in held_out_rows(len(y), folds):
        spend(20 + design.size * design.shape[1] / 500)
        coefficients, _, rank, _ = np.linalg.lstsq(design[~rows], y[~rows])
        if rank < design.shape[1]:
            raise UnfitError("the rows outside a fold do not determine the coefficients")
        errors.append(np.mean((y[rows] - design[rows] @ coefficients) ** 2))
    return np.array(errors)
