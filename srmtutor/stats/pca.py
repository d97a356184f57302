"""Principal components analysis, with variances that divide by n."""

from typing import NamedTuple

import numpy as np

from srmtutor.stats import Array, UnfitError

__all__ = ["principal_components", "unit_variance_columns"]


class Components(NamedTuple):
    loadings: Array
    scores: Array
    variances: Array
    pve: Array


def unit_variance_columns(x: Array) -> Array:
    """Each column with mean 0 and variance 1, where the variance divides by n."""
    if len(x) < 2:
        raise UnfitError("it needs at least 2 rows")
    return np.asarray((x - x.mean(axis=0)) / x.std(axis=0))


def principal_components(x: Array) -> Components:
    """The components of the centered columns. Each one's largest loading is made positive."""
    if x.ndim != 2 or len(x) < 2 or x.shape[1] > 50:
        raise UnfitError("it needs a matrix of at least 2 rows and at most 50 columns")
    centered = x - x.mean(axis=0)
    _, _, directions = np.linalg.svd(centered, full_matrices=False)
    loadings = directions[: len(x) - 1].T
    largest = np.abs(loadings).argmax(axis=0)
    loadings = loadings * np.sign(loadings[largest, np.arange(len(largest))])
    scores = centered @ loadings
    variances = scores.var(axis=0)
    return Components(loadings, scores, variances, variances / variances.sum())
