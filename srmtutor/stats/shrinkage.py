"""Ridge and the lasso: λ times the penalty is added to the error sum of squares, not its mean."""

from itertools import product

import numpy as np

from srmtutor.budget import spend
from srmtutor.stats import Array, UnfitError

__all__ = ["lasso_path", "ridge_path", "sse_contour"]

_MOST_PREDICTORS = 6
_CONTOUR_POINTS = 73


def _cross_products(x: Array, y: Array, penalties: Array) -> tuple[Array, Array]:
    """Compute X'X and X'y about the means, which leaves the intercept unpenalized."""
    if x.ndim != 2 or not x.size or x.shape[1] > _MOST_PREDICTORS:
        raise UnfitError(f"it needs a matrix of at most {_MOST_PREDICTORS} predictors")
    if penalties.ndim != 1 or (penalties < 0).any():
        raise UnfitError("it needs a vector of penalties, none negative")
    centered = x - x.mean(axis=0)
    return centered.T @ centered, centered.T @ y


def ridge_path(x: Array, y: Array, penalties: Array) -> Array:
    """The ridge slopes of y on the columns of x, with a row for each λ."""
    gram, cross = _cross_products(x, y, penalties)
    return np.asarray(np.linalg.inv(gram + penalties[:, None, None] * np.eye(len(gram))) @ cross)


def lasso_path(x: Array, y: Array, penalties: Array) -> Array:
    """The lasso slopes of y on the linearly independent columns of x, with a row for each λ."""
    gram, cross = _cross_products(x, y, penalties)
    spend(len(penalties) * 3 ** len(gram) / 20)
    # Given its signs the solution is linear in λ, so trying every pattern of signs is exact.
    signs = np.array(list(product((0.0, 1.0, -1.0), repeat=len(gram))))
    both_active = np.abs(signs[:, :, None] * signs[:, None, :])
    inverses = both_active * np.linalg.inv(np.where(both_active, gram, np.eye(len(gram))))
    drift = np.einsum("sij,sj->si", inverses, signs) / 2
    slopes = inverses @ cross - penalties[:, None, None] * drift
    misfit = ((slopes @ gram - 2 * cross) * slopes).sum(axis=2)
    best = (misfit + penalties[:, None] * np.abs(slopes).sum(axis=2)).argmin(axis=1)
    return np.asarray(slopes[np.arange(len(penalties)), best])


def sse_contour(xtx: Array, least_squares: Array, through: Array) -> Array:
    """Rows of two slopes, around the ellipse on which the error is what it is at `through`."""
    if xtx.shape != (2, 2):
        raise UnfitError("it needs X'X for two predictors")
    root = np.linalg.cholesky(xtx)
    radius = np.linalg.norm((through - least_squares) @ root)
    angles = np.linspace(0, 2 * np.pi, _CONTOUR_POINTS)
    circle = radius * np.column_stack([np.cos(angles), np.sin(angles)])
    return np.asarray(least_squares + circle @ np.linalg.inv(root))
