"""Functions of one number, which work on each item of a vector."""

import math

import numpy as np

from srmtutor.budget import spend
from srmtutor.rounding import MOST_DECIMALS, rounded
from srmtutor.stats import Array, UnfitError

__all__ = [
    "abs_",
    "ceil",
    "choose",
    "clip",
    "exp",
    "floor",
    "ln",
    "log10",
    "mod",
    "round_",
    "sign",
    "sqrt",
    "whole",
    "xlny",
]


def sqrt(x: Array) -> Array:
    """The square root."""
    return np.sqrt(x)


def exp(x: Array) -> Array:
    """e to the power x."""
    return np.exp(x)


def ln(x: Array) -> Array:
    """The natural logarithm."""
    return np.log(x)


def log10(x: Array) -> Array:
    """The logarithm to base 10."""
    return np.log10(x)


def xlny(x: Array, y: Array) -> Array:
    """x⋅ln(y), taken as 0 where x is 0."""
    return x * np.log(np.where(x == 0, 1, y))


def abs_(x: Array) -> Array:
    """The absolute value."""
    return np.abs(x)


def sign(x: Array) -> Array:
    """-1, 0 or 1."""
    return np.sign(x)


def round_(x: Array, decimals: int) -> Array:
    """Rounded half away from zero, and shown with that many decimals. -2 rounds to hundreds."""
    if abs(decimals) > MOST_DECIMALS:
        raise UnfitError(f"it rounds to at most {MOST_DECIMALS} decimals")
    return rounded(x, decimals)


def whole(x: Array) -> Array:
    """The nearest whole number. A learner can set such a given only to a whole number."""
    return rounded(x, 0)


def floor(x: Array) -> Array:
    """The largest whole number not above x."""
    return np.floor(_without_noise(x))


def ceil(x: Array) -> Array:
    """The smallest whole number not below x."""
    return np.ceil(_without_noise(x))


def _without_noise(x: Array) -> Array:
    """Give the whole number that x misses only by binary noise, or else x."""
    nearest = np.round(x) + 0.0  # Adding zero makes -0.0 into 0.0.
    is_noise = np.abs(x - nearest) <= np.maximum(5e-10, 1e-14 * np.abs(x))
    return np.where(is_noise, nearest, x)


def mod(x: Array, divisor: Array) -> Array:
    """The remainder, from 0."""
    return np.mod(x, divisor)


def clip(x: Array, low: Array, high: Array) -> Array:
    """x, moved into the range from low to high."""
    return np.clip(x, low, high)


def choose(n: int, k: Array) -> Array:
    """The number of ways to pick k of n things."""
    spend(k.size * (1 + abs(n) / 100))
    return np.reshape([float(math.comb(n, round(each))) for each in k.flat], k.shape)
