"""The exam's printed tables. A key uses these, since they are all that a candidate has."""

import json
import math
from collections.abc import Callable
from functools import cache
from importlib.resources import files

import numpy as np

from srmtutor.rounding import plain, rounded
from srmtutor.stats import Array, UnfitError

__all__ = ["chi2_table", "normal_table", "t_table", "t_table_rows", "z_table"]

TAILS = (0.10, 0.05, 0.025, 0.01, 0.005)
CHI2_TAILS = (0.995, 0.99, 0.975, 0.95, 0.90, *TAILS)
T_ROWS = (*range(1, 31), 40, 60, 120)
CHI2_ROWS = tuple(range(1, 31))
LARGEST_Z = 3.49


@cache
def _quantiles() -> dict[str, dict[str, list[float]]]:
    """Load the exact quantiles, which are stored because scipy is too slow to import."""
    source = files(__package__).joinpath("quantiles.json")
    return dict(json.loads(source.read_text(encoding="utf-8")))


def _look_up(table: str, row: str, tail: float, tails: tuple[float, ...]) -> float:
    if row not in _quantiles()[table]:
        raise UnfitError(f"the {table} table has no row for {row} degrees of freedom")
    if round(tail, 9) not in tails:
        raise UnfitError(f"the {table} table has no column for a tail of {plain(tail)}")
    return _quantiles()[table][row][tails.index(round(tail, 9))]


def _exact_t(df: float, tail: float) -> float:
    return _look_up("t", plain(df), tail, TAILS)


def _exact_z(tail: float) -> float:
    return _look_up("t", "infinity", tail, TAILS)


def _exact_chi2(df: float, tail: float) -> float:
    return _look_up("chi-square", plain(df), tail, CHI2_TAILS)


def _exact_normal(z: Array) -> Array:
    return np.reshape(
        [math.erfc(-1.0 * each / math.sqrt(2)) / 2 for each in np.ravel(z)], np.shape(z)
    )


def t_table(df: float, tail: float) -> float:
    """The t value with that upper tail, to 3 decimals."""
    return float(rounded(_exact_t(df, tail), 3))


def t_table_rows(low: float, high: float) -> Array:
    """The degrees of freedom from low to high that the t table lists."""
    return np.array([df for df in T_ROWS if low <= df <= high], dtype=float)


def z_table(tail: float) -> float:
    """The standard normal value with that upper tail, to 3 decimals."""
    return float(rounded(_exact_z(tail), 3))


def chi2_table(df: float, tail: float) -> float:
    """The chi-square value with that upper tail, to 3 decimals."""
    return float(rounded(_exact_chi2(df, tail), 3))


def normal_table(z: Array) -> Array:
    """Φ(z) as the table gives it: z to 2 decimals, and the probability to 4."""
    if np.abs(rounded(z, 2)).max() > LARGEST_Z:
        raise UnfitError(f"the normal table stops at z = {LARGEST_Z}")
    return rounded(_exact_normal(rounded(z, 2)), 4)


# What software gives in place of each table. An answer is right by either.
EXACT: dict[str, Callable[..., Array | float]] = {
    "t_table": _exact_t,
    "z_table": _exact_z,
    "chi2_table": _exact_chi2,
    "normal_table": _exact_normal,
}
