"""Building and rearranging vectors."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from srmtutor.stats import Array, UnfitError

__all__ = [
    "concat",
    "cumprod",
    "cumsum",
    "diff",
    "first",
    "grid",
    "last",
    "member",
    "order",
    "rank",
    "repeat",
    "reverse",
    "seq",
    "sort",
    "unique",
    "which",
]


def seq(start: float, end: float) -> Array:
    """The whole numbers from start to end."""
    if max(abs(start - round(start)), abs(end - round(end))) > 1e-9 or end - start > 1000:
        raise UnfitError("it needs whole numbers, at most 1000 apart")
    return np.arange(round(start), round(end) + 1, dtype=float)


def grid(start: float, end: float, count: int) -> Array:
    """That many evenly spaced numbers from start to end."""
    return np.linspace(start, end, count)


def repeat(item: float | str, count: int) -> NDArray[Any]:
    """The item, that many times."""
    if np.ndim(item):
        raise UnfitError("it repeats a single number or text")
    return np.full(count, item)


def concat(*pieces: NDArray[Any]) -> NDArray[Any]:
    """Numbers and vectors, end to end."""
    return np.hstack(pieces)


def first(items: NDArray[Any], count: int) -> NDArray[Any]:
    """The first `count` items, or all but the last few if count is negative."""
    return items[:count]


def last(items: NDArray[Any], count: int) -> NDArray[Any]:
    """The last `count` items, or all but the first few if count is negative."""
    return items[::-1][:count][::-1]


def reverse(items: NDArray[Any]) -> NDArray[Any]:
    """The items, last first."""
    return items[::-1]


def sort(items: NDArray[Any]) -> NDArray[Any]:
    """The items, smallest first."""
    return np.sort(items)


def unique(items: NDArray[Any]) -> NDArray[Any]:
    """The different items, smallest first."""
    return np.unique(items)


def order(x: Array) -> Array:
    """The positions of the items, from the smallest item to the largest."""
    return (np.argsort(x, kind="stable") + 1).astype(np.float64)


def rank(x: Array) -> Array:
    """Each item's place, with 1 for the smallest."""
    return order(order(x))


def which(conditions: Array) -> Array:
    """The positions of the true items."""
    return (np.flatnonzero(conditions) + 1).astype(np.float64)


def member(item: NDArray[Any], items: NDArray[Any]) -> NDArray[np.bool_]:
    """Whether the item, or each item of a vector, is among the items."""
    return np.isin(item, items)


def cumsum(x: Array) -> Array:
    """Running totals."""
    return np.cumsum(x)


def cumprod(x: Array) -> Array:
    """Running products."""
    return np.cumprod(x, dtype=np.float64)


def diff(x: Array) -> Array:
    """Each item less the one before it."""
    return np.diff(x)
