"""The exam's printed tables. A key uses these, since they are all that a candidate has."""

import json
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from statistics import NormalDist

import numpy as np

from srmtutor.rounding import plain, rounded
from srmtutor.stats import Array, UnfitError
from srmtutor.stats.distributions import t_critical

__all__ = ["chi2_table", "normal_table", "t_table", "t_table_rows", "z_table"]

TAILS = (0.10, 0.05, 0.025, 0.01, 0.005)
CHI2_TAILS = (0.995, 0.99, 0.975, 0.95, 0.90, *TAILS)
T_ROWS = (*range(1, 31), 40, 60, 120)
CHI2_ROWS = tuple(range(1, 31))
LARGEST_Z = 3.49

_printed_only = ContextVar("printed_only", default=False)


@cache
def _quantiles() -> dict[str, dict[str, list[float]]]:
    """Load the exact quantiles, which are stored because scipy is too slow to import."""
    source = files(__package__).joinpath("quantiles.json")
    return dict(json.loads(source.read_text(encoding="utf-8")))


@contextmanager
def printed_only() -> Iterator[None]:
    """Within the block, refuse any look-up that the printed tables cannot answer.

    Elsewhere it gives the exact value, which a learner's own numbers may need.
    """
    token = _printed_only.set(True)
    try:
        yield
    finally:
        _printed_only.reset(token)


def _printed(table: str, row: str, tail: float, tails: tuple[float, ...]) -> float | None:
    """The quantile, if the table has its row and column."""
    if row not in _quantiles()[table]:
        lack = f"no row for {row} degrees of freedom"
    elif round(tail, 9) not in tails:
        lack = f"no column for a tail of {plain(tail)}"
    else:
        return _quantiles()[table][row][tails.index(round(tail, 9))]
    if _printed_only.get():
        raise UnfitError(f"the {table} table has {lack}")
    if not 0 < tail < 1 or float(row) <= 0:
        raise UnfitError("it needs degrees of freedom above 0, and a tail between 0 and 1")
    return None


def _exact_t(df: float, tail: float) -> float:
    printed = _printed("t", plain(df), tail, TAILS)
    return printed or float(t_critical(np.asarray(df), np.asarray(tail)))


def _exact_z(tail: float) -> float:
    return _printed("t", "infinity", tail, TAILS) or -NormalDist().inv_cdf(tail)


def _exact_chi2(df: float, tail: float) -> float:
    if printed := _printed("chi-square", plain(df), tail, CHI2_TAILS):
        return printed
    from scipy.special import chdtri

    return float(chdtri(df, tail))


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
    if _printed_only.get() and np.abs(rounded(z, 2)).max() > LARGEST_Z:
        raise UnfitError(f"the normal table stops at z = {LARGEST_Z}")
    return rounded(_exact_normal(rounded(z, 2)), 4)


# What software gives in place of each table. An answer is right by either.
EXACT: dict[str, Callable[..., Array | float]] = {
    "t_table": _exact_t,
    "z_table": _exact_z,
    "chi2_table": _exact_chi2,
    "normal_table": _exact_normal,
}
