"""Polynomial least squares in an orthonormal basis, which stays accurate at high degrees."""

from dataclasses import dataclass

import numpy as np
from numpy.polynomial.legendre import legvander

from srmtutor import TutorError
from srmtutor.stats import Array
from srmtutor.stats.distributions import t_critical

EDGE = 2.0
HIGHEST_DEGREE = 20
FEWEST_POINTS, MOST_POINTS = 5, 10_000


@dataclass(frozen=True)
class Design:
    """Values of x, and a column for each degree from 0, orthonormal over those values.

    The first d + 1 columns span the polynomials of degree d, so one product fits every degree.
    Responses lie along an array's last axis: any axes before it count data sets.
    """

    x: Array
    basis: Array
    from_legendre: Array

    @property
    def error_df(self) -> int:
        return len(self.x) - len(self.from_legendre)

    def basis_at(self, x: Array) -> Array:
        """Evaluate the columns' polynomials at other values of x."""
        return np.asarray(legvander(x / EDGE, self.basis.shape[1] - 1) @ self.from_legendre)

    def predict(self, y: Array, x: Array) -> Array:
        """Fit the highest degree to y, and give its values at x."""
        return y @ self.basis @ self.basis_at(x).T


@dataclass(frozen=True)
class Bands:
    """A fit at some values of x, its standard error, and the half-width of each interval."""

    fit: Array
    standard_error: Array
    confidence: Array
    prediction: Array


def evenly_spaced(n: int, degree: int) -> Design:
    """Make a design of n points from -EDGE to EDGE."""
    if not 1 <= degree <= HIGHEST_DEGREE:
        raise TutorError(f"The degree must be from 1 to {HIGHEST_DEGREE}.")
    if not FEWEST_POINTS <= n <= MOST_POINTS:
        raise TutorError(f"n must be from {FEWEST_POINTS} to {MOST_POINTS:,}.")
    if n < degree + 2:
        raise TutorError(
            f"Degree {degree} needs n of at least {degree + 2}: its {degree + 1} coefficients "
            f"leave no degree of freedom for the error when n is {n}."
        )
    x = np.linspace(-EDGE, EDGE, n)
    basis, triangle = np.linalg.qr(legvander(x / EDGE, degree))
    return Design(x, np.asarray(basis), np.asarray(np.linalg.inv(triangle)))


def bands(design: Design, y: Array, x: Array, level: float = 0.95) -> Bands:
    """Work out the usual t intervals at x, for the mean response and for a new observation."""
    residuals = y - y @ design.basis @ design.basis.T
    s = np.sqrt((residuals**2).sum(axis=-1, keepdims=True) / design.error_df)
    leverage = (design.basis_at(x) ** 2).sum(axis=1)
    t = t_critical(np.asarray(design.error_df), np.asarray((1 - level) / 2))
    error = s * np.sqrt(leverage)
    return Bands(design.predict(y, x), error, t * error, t * s * np.sqrt(1 + leverage))
