"""Nearest neighbors within a data set."""

import numpy as np

from srmtutor.budget import spend
from srmtutor.stats import Array, UnfitError

__all__ = ["neighbor"]


def neighbor(x: Array, place: int) -> Array:
    """For each item, the position of its closest other item (place 1), next closest (2), and so on.

    A tie with the following place is an error.
    """
    if np.ndim(x) != 1 or not 1 <= place < len(x):
        raise UnfitError("it needs a vector, and a place from 1 to the number of other items")
    spend(len(x) ** 2 / 100)
    distances = np.abs(x[:, None] - x)
    np.fill_diagonal(distances, np.inf)
    ordered = np.sort(distances, axis=1)
    if np.isclose(ordered[:, place - 1], ordered[:, place]).any():
        raise UnfitError("two neighbors are equally far from an item")
    return np.asarray(np.argsort(distances, axis=1)[:, place - 1] + 1, dtype=float)
