"""Time series: paths of a linear recursion, and sample autocorrelations."""

from itertools import accumulate

import numpy as np

from srmtutor.stats import Array, UnfitError

__all__ = ["autocorrelations", "recursion"]


def recursion(inputs: Array, slope: float, start: float) -> Array:
    """y₁, y₂, ... where each is slope times the one before, plus its input, and y₀ is start."""
    path = accumulate(inputs, lambda before, added: slope * before + added, initial=start)
    return np.array(list(path)[1:], dtype=float)


def autocorrelations(y: Array, lags: int) -> Array:
    """The sample autocorrelations at lags 1 to `lags`, with one mean and one sum of squares."""
    if not 1 <= lags < len(y):
        raise UnfitError("the number of lags must be at least 1 and below the series' length")
    if np.ptp(y) == 0:
        raise UnfitError("a constant series has no autocorrelations")
    deviations = y - y.mean()
    products = [deviations[lag:] @ deviations[:-lag] for lag in range(1, lags + 1)]
    return np.asarray(np.array(products) / (deviations @ deviations))
