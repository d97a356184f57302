"""One number from a vector."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from srmtutor.stats import Array, UnfitError

__all__ = [
    "all_",
    "any_",
    "argmax",
    "argmin",
    "cor",
    "len_",
    "margin",
    "max_",
    "mean",
    "median",
    "min_",
    "prod",
    "sd",
    "spacing",
    "sum_",
    "var",
]


def len_(items: NDArray[Any]) -> int:
    """How many items, or rows."""
    return len(items)


def sum_(x: Array) -> float:
    """The total. True counts as 1."""
    return float(x.sum())


def prod(x: Array) -> float:
    """The product."""
    return float(x.prod())


def mean(x: Array) -> float:
    """The mean."""
    return sum_(x) / x.size


def median(x: Array) -> float:
    """The median."""
    if not x.size:
        raise UnfitError("the vector is empty")
    return float(np.median(x))


def var(x: Array) -> float:
    """The sample variance, which divides by n - 1."""
    return sum_((x - mean(x)) ** 2) / (x.size - 1)


def sd(x: Array) -> float:
    """The sample standard deviation, which divides by n - 1."""
    return float(np.sqrt(var(x)))


def cor(x: Array, y: Array) -> float:
    """The correlation."""
    return sum_((x - mean(x)) * (y - mean(y))) / ((x.size - 1) * sd(x) * sd(y))


def min_(x: Array, other: Array | None = None) -> Array:
    """The smallest item or, with two arguments, the smaller of each pair."""
    return np.asarray(x.min()) if other is None else np.minimum(x, other)


def max_(x: Array, other: Array | None = None) -> Array:
    """The largest item or, with two arguments, the larger of each pair."""
    return np.asarray(x.max()) if other is None else np.maximum(x, other)


def argmin(x: Array) -> int:
    """The position of the smallest item. A tie is an error."""
    if x.size > 1 and margin(x) < 1e-9:
        raise UnfitError("there is a tie for the best value")
    return int(x.argmin()) + 1


def argmax(x: Array) -> int:
    """The position of the largest item. A tie is an error."""
    return argmin(-x)


def margin(x: Array) -> float:
    """How far the smallest item is below the next. For the largest, use margin(-x)."""
    smallest, second = np.sort(x, axis=None)[:2]
    return float(second - smallest)


def spacing(x: Array) -> float:
    """The distance between the two closest items."""
    return float(np.diff(np.sort(x, axis=None)).min())


def all_(conditions: Array) -> bool:
    """Whether every item is true."""
    return bool(conditions.all())


def any_(conditions: Array) -> bool:
    """Whether some item is true."""
    return bool(conditions.any())
