"""Scoring each degree of polynomial, and counting which one each criterion picks."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from srmtutor import TutorError
from srmtutor.lab.datasets import responses
from srmtutor.lab.polynomials import Design, evenly_spaced
from srmtutor.stats import Array

TRUE_DEGREE = 3
LARGEST_CUBIC = 100
NAMES = {
    "r2": "R²",
    "adjusted_r2": "Adjusted R²",
    "aic": "AIC",
    "aicc": "AICc",
    "bic": "BIC",
    "loocv": "LOOCV",
}
_HIGHER_IS_BETTER = ("r2", "adjusted_r2")


@dataclass(frozen=True)
class Tally:
    """The share of the data sets so far in which each criterion picked degree 1, 2, ..."""

    datasets: int
    shares: dict[str, Array]


def true_cubic(x: Array, cubic: float = 1.0) -> Array:
    """Give the true mean at x, with `cubic` as the coefficient of x³."""
    return 2 - 3 * x + 0.5 * x**2 + cubic * x**3


def scores(design: Design, y: Array) -> dict[str, Array]:
    """Score degrees 1, 2, ... by each criterion, along the last axis."""
    sums, loocv = _errors(design, y)
    degrees = np.arange(1, sums.shape[-1])
    penalized = scores_from_sums(len(design.x), sums[..., 1:], sums[..., :1], degrees)
    return penalized | {"loocv": loocv[..., 1:]}


def scores_from_sums(n: int, sse: Array, sst: Array, slopes: NDArray[np.intp]) -> dict[str, Array]:
    """Score models by the criteria that need only their sums of squares and counts of slopes.

    The penalties count every parameter, the intercept and the variance too, as R's AIC() does.
    AICc is infinite where n is too small to define it.
    """
    unexplained = sse / sst
    misfit = n * (np.log(2 * np.pi * sse / n) + 1)
    k = slopes + 2
    correction = np.where(n > k + 1, 2 * k * (k + 1) / np.maximum(n - k - 1, 1), np.inf)
    return {
        "r2": 1 - unexplained,
        "adjusted_r2": 1 - unexplained * (n - 1) / (n - slopes - 1),
        "aic": misfit + 2 * k,
        "aicc": misfit + 2 * k + correction,
        "bic": misfit + np.log(n) * k,
    }


def picks(scored: dict[str, Array]) -> dict[str, NDArray[np.intp]]:
    """Find the degree that each criterion likes best."""
    degrees = {}
    for name, values in scored.items():
        if name in _HIGHER_IS_BETTER:
            # Where a last term's gain is lost to rounding, R² still belongs to the highest degree.
            degrees[name] = values.shape[-1] - values[..., ::-1].argmax(axis=-1)
        else:
            degrees[name] = 1 + values.argmin(axis=-1)
    return degrees


def count_picks(
    n: int, datasets: int, max_degree: int, seed: int, cubic: float = 1.0, chunk: int | None = None
) -> Iterator[Tally]:
    """Tally the picks on data sets from the cubic, with error variance 1, after each chunk."""
    if not abs(cubic) <= LARGEST_CUBIC:
        raise TutorError(f"The coefficient of x³ must be from -{LARGEST_CUBIC} to {LARGEST_CUBIC}.")
    design = evenly_spaced(n, max_degree)
    counts = {name: np.zeros(max_degree) for name in NAMES}
    done = 0
    for y in responses(true_cubic(design.x, cubic), 1.0, datasets, seed, chunk):
        for name, degrees in picks(scores(design, y)).items():
            counts[name] += np.bincount(degrees - 1, minlength=max_degree)
        done += len(y)
        yield Tally(done, {name: count / done for name, count in counts.items()})


def _errors(design: Design, y: Array) -> tuple[Array, Array]:
    """Find the error sum of squares and the leave-one-out error of each degree from 0."""
    coefficients = y @ design.basis
    leverages = np.cumsum(design.basis**2, axis=1)
    residuals = y.copy()
    sse, loocv = np.empty_like(coefficients), np.empty_like(coefficients)
    for degree, column in enumerate(design.basis.T):
        residuals -= coefficients[..., degree, None] * column
        squares = residuals**2
        sse[..., degree] = squares.sum(axis=-1)
        loocv[..., degree] = squares @ (1 - leverages[:, degree]) ** -2 / len(column)
    return sse, loocv
