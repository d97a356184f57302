"""Refitting a polynomial to resamples of one data set's rows."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from srmtutor.lab.chunks import chunk_sizes
from srmtutor.lab.polynomials import Design
from srmtutor.stats import Array

CURVES_KEPT = 12


@dataclass(frozen=True)
class Spread:
    """The first few refitted curves, and the standard deviation of all so far at each x."""

    resamples: int
    curves: Array
    standard_error: Array


def refit(design: Design, y: Array, rows: NDArray[np.int64], x: Array) -> Array:
    """Fit a curve to each list of row numbers, and give its values at x."""
    coefficients = np.linalg.pinv(design.basis[rows]) @ y[rows, None]
    return np.asarray(coefficients[..., 0] @ design.basis_at(x).T)


def resample(
    design: Design, y: Array, x: Array, resamples: int, seed: int, chunk: int | None = None
) -> Iterator[Spread]:
    """Refit to resamples of n rows, with replacement, and yield the spread after each chunk."""
    # A stream of its own, apart from the one that the same seed gives to the data.
    [rng] = np.random.default_rng(seed).spawn(1)
    n = len(y)
    fit = design.predict(y, x)
    kept = np.empty((0, len(x)))
    total = np.zeros(len(x))
    squares = np.zeros(len(x))
    done = 0
    for size in chunk_sizes(resamples, n, chunk):
        curves = refit(design, y, rng.integers(n, size=(size, n)), x)
        kept = np.concatenate([kept, curves[: CURVES_KEPT - len(kept)]])
        total += (curves - fit).sum(axis=0)
        squares += ((curves - fit) ** 2).sum(axis=0)
        done += size
        variance = np.maximum(squares - total**2 / done, 0) / max(done - 1, 1)
        yield Spread(done, kept, np.sqrt(variance))
