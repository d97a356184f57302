"""Random draws: one number, or a vector of `count`."""

from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from srmtutor.stats import Array, UnfitError
from srmtutor.stats.arithmetic import round_

__all__ = [
    "bernoulli",
    "choice",
    "decimal",
    "gamma",
    "integer",
    "normal",
    "normal_matrix",
    "poisson",
    "sample",
    "shuffle",
    "uniform",
]


def integer(rng: Generator, low: float, high: float, count: int | None = None) -> Array:
    """Whole numbers from low to high, both included."""
    return np.asarray(rng.integers(round(low), round(high) + 1, count), dtype=float)


def decimal(
    rng: Generator, low: float, high: float, decimals: int, count: int | None = None
) -> Array:
    """Numbers from low to high, rounded to that many decimals. -2 gives hundreds."""
    return round_(uniform(rng, low, high, count), decimals)


def uniform(rng: Generator, low: float, high: float, count: int | None = None) -> Array:
    """Unrounded numbers from low to high."""
    return np.asarray(rng.uniform(low, high, count))


def normal(rng: Generator, mean: Array, sd: Array, count: int | None = None) -> Array:
    """Normal numbers. Without a count, one for each mean or standard deviation."""
    return np.asarray(rng.normal(mean, sd, count))


def normal_matrix(rng: Generator, rows: int, columns: int) -> Array:
    """A matrix of standard normal numbers."""
    return rng.standard_normal((rows, columns))


def gamma(rng: Generator, shape: Array, scale: Array, count: int | None = None) -> Array:
    """Gamma numbers, with mean shape⋅scale."""
    return np.asarray(rng.gamma(shape, scale, count))


def poisson(rng: Generator, mean: Array, count: int | None = None) -> Array:
    """Poisson counts."""
    return np.asarray(rng.poisson(mean, count), dtype=float)


def bernoulli(rng: Generator, chance: Array, count: int | None = None) -> Array:
    """1 with that chance, and otherwise 0."""
    return np.asarray(rng.binomial(1, chance, count), dtype=float)


def choice(rng: Generator, items: NDArray[Any], count: int | None = None) -> NDArray[Any]:
    """One of the items (or rows), or `count` of them with repeats allowed."""
    return np.asarray(items[rng.integers(len(items), size=count)])


def sample(rng: Generator, items: NDArray[Any], count: int) -> NDArray[Any]:
    """That many of the items (or rows), none twice, in random order."""
    if not 0 <= count <= len(items):
        raise UnfitError(f"there are only {len(items)} items")
    return shuffle(rng, items)[:count]


def shuffle(rng: Generator, items: NDArray[Any]) -> NDArray[Any]:
    """The items (or rows) in random order."""
    return items[rng.permutation(len(items))]
