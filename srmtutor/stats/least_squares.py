"""Ordinary least squares with an intercept."""

from typing import NamedTuple

import numpy as np

from srmtutor.budget import spend
from srmtutor.stats import Array

__all__ = ["ols", "polynomial_sse", "powers"]


class Fit(NamedTuple):
    coefficients: Array
    se: Array
    fitted: Array
    residuals: Array
    leverage: Array
    xtx_inverse: Array
    df: float
    sse: float
    sst: float
    s: float
    r2: float
    loglik: float


def powers(x: Array, degree: int) -> Array:
    """The columns x, x², ... up to that degree."""
    return np.vander(x, degree + 1, increasing=True)[:, 1:].astype(float)


def ols(x: Array, y: Array) -> Fit:
    """The fit of y on a vector x, or on the columns of a matrix x. The intercept comes first."""
    n = len(y)
    q, r = np.linalg.qr(np.column_stack([np.ones(n), x]))
    r_inverse = np.linalg.inv(r)
    xtx_inverse = r_inverse @ r_inverse.T
    fitted = q @ (q.T @ y)
    residuals = y - fitted
    df = n - len(r)
    sse = residuals @ residuals
    sst = ((y - y.mean()) ** 2).sum()
    return Fit(
        coefficients=r_inverse @ (q.T @ y),
        se=np.sqrt(sse / df * np.diag(xtx_inverse)),
        fitted=fitted,
        residuals=residuals,
        leverage=(q**2).sum(axis=1),
        xtx_inverse=xtx_inverse,
        df=df,
        sse=sse,
        sst=sst,
        s=np.sqrt(sse / df),
        r2=1 - sse / sst,
        loglik=-n / 2 * (np.log(2 * np.pi * sse / n) + 1),
    )


def polynomial_sse(x: Array, y: Array, highest: int) -> Array:
    """The error sum of squares of the polynomial of each degree from 1 to the highest."""
    spend(x.size * highest**2 / 5000 + abs(highest))
    unit = 2 * (x - x.min()) / np.ptp(x) - 1
    q, _ = np.linalg.qr(np.polynomial.legendre.legvander(unit, highest))
    residuals = y[:, None] - np.cumsum(q * (q.T @ y), axis=1)
    return np.asarray((residuals**2).sum(axis=0)[1:])
