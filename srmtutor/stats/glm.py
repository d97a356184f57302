"""Generalized linear models with an intercept, fitted by iteratively reweighted least squares."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from srmtutor.stats import Array, UnfitError

__all__ = ["glm"]

_MOST_ITERATIONS = 25
_MOST_COEFFICIENTS = 20
_SETTLED = 1e-8

_log_gamma = np.vectorize(math.lgamma, otypes=[float])


class GlmFit(NamedTuple):
    coefficients: Array
    se: Array
    fitted: Array
    df: float
    deviance: float
    null_deviance: float
    pearson: float
    dispersion: float
    loglik: float
    aic: float


class _Link(NamedTuple):
    predictor: Callable[[Array], Array]
    mean: Callable[[Array], Array]
    slope_at_mean: Callable[[Array], Array]


class _Family(NamedTuple):
    links: tuple[str, ...]
    support: str
    allows: Callable[[Array], bool]
    start: Callable[[Array], Array]
    variance: Callable[[Array], Array]
    deviance: Callable[[Array, Array], float]
    loglik: Callable[[Array, Array], float]
    has_dispersion: bool = False


def _poisson_deviance(y: Array, mean: Array) -> float:
    return float(2 * (y * np.log(np.where(y > 0, y / mean, 1)) - (y - mean)).sum())


def _bernoulli_loglik(y: Array, mean: Array) -> float:
    return float(np.log(np.where(y == 1, mean, 1 - mean)).sum())


def _gamma_deviance(y: Array, mean: Array) -> float:
    return float(2 * ((y - mean) / mean - np.log(y / mean)).sum())


def _gamma_loglik(y: Array, mean: Array) -> float:
    """Compute the gamma log-likelihood as R's AIC does, with the deviance over n as dispersion."""
    shape = len(y) / _gamma_deviance(y, mean)
    scaled = shape * y / mean
    return float((shape * np.log(scaled) - scaled - np.log(y) - math.lgamma(shape)).sum())


_LINKS = {
    "log": _Link(np.log, np.exp, lambda mean: mean),
    "logit": _Link(
        lambda mean: np.log(mean / (1 - mean)),
        lambda eta: 1 / (1 + np.exp(-eta)),
        lambda mean: mean * (1 - mean),
    ),
    "inverse": _Link(np.reciprocal, np.reciprocal, lambda mean: -(mean**2)),
}
_FAMILIES = {
    "poisson": _Family(
        links=("log",),
        support="counts",
        allows=lambda y: bool(np.all((y >= 0) & (y == np.rint(y)))),
        start=lambda y: y + 0.1,
        variance=lambda mean: mean,
        deviance=_poisson_deviance,
        loglik=lambda y, mean: float((y * np.log(mean) - mean - _log_gamma(y + 1)).sum()),
    ),
    "binomial": _Family(
        links=("logit",),
        support="0 or 1",
        allows=lambda y: bool(np.all((y == 0) | (y == 1))),
        start=lambda y: (y + 0.5) / 2,
        variance=lambda mean: mean * (1 - mean),
        deviance=lambda y, mean: -2 * _bernoulli_loglik(y, mean),
        loglik=_bernoulli_loglik,
    ),
    "gamma": _Family(
        links=("log", "inverse"),
        support="positive",
        allows=lambda y: bool(np.all(y > 0)),
        start=lambda y: y,
        variance=np.square,
        deviance=_gamma_deviance,
        loglik=_gamma_loglik,
        has_dispersion=True,
    ),
}


def glm(x: Array, y: Array, family: str, link: str, offset: Array | None = None) -> GlmFit:
    """The fit of y on x: 'poisson', 'log'; 'binomial', 'logit'; 'gamma', 'log' or 'inverse'."""
    if family not in _FAMILIES:
        raise UnfitError(f"the family must be one of {', '.join(_FAMILIES)}")
    law = _FAMILIES[family]
    if link not in law.links:
        raise UnfitError(f"the link for {family} must be {' or '.join(law.links)}")
    if not law.allows(y):
        raise UnfitError(f"{family} responses must be {law.support}")
    design = np.column_stack([np.ones(len(y)), x])
    n, size = design.shape
    if size > _MOST_COEFFICIENTS or size >= n:
        raise UnfitError(f"it needs more rows than coefficients, and at most {_MOST_COEFFICIENTS}")
    if np.linalg.matrix_rank(design) < size:
        raise UnfitError("a predictor is a linear combination of the others")
    shift = np.zeros(n) if offset is None else offset
    coefficients, mean, information = _reweight(design, y, shift, law, _LINKS[link])
    _, null_mean, _ = _reweight(design[:, :1], y, shift, law, _LINKS[link])
    pearson = float(((y - mean) ** 2 / law.variance(mean)).sum())
    dispersion = pearson / (n - size) if law.has_dispersion else 1.0
    loglik = law.loglik(y, mean)
    parameters = size + 1 if law.has_dispersion else size
    return GlmFit(
        coefficients=coefficients,
        se=np.sqrt(dispersion * np.diag(np.linalg.inv(information))),
        fitted=mean,
        df=n - size,
        deviance=law.deviance(y, mean),
        null_deviance=law.deviance(y, null_mean),
        pearson=pearson,
        dispersion=dispersion,
        loglik=loglik,
        aic=-2 * loglik + 2 * parameters,
    )


def _reweight(
    design: Array, y: Array, offset: Array, law: _Family, link: _Link
) -> tuple[Array, Array, Array]:
    """Iterate to the coefficients, the means, and the information matrix for a dispersion of 1."""
    mean = law.start(y)
    eta = link.predictor(mean)
    for _ in range(_MOST_ITERATIONS):
        if np.any(mean <= 0) or np.any(law.variance(mean) <= 0):
            break
        slope = link.slope_at_mean(mean)
        weighted = design.T * (slope**2 / law.variance(mean))
        information = weighted @ design
        coefficients = np.linalg.solve(information, weighted @ (eta - offset + (y - mean) / slope))
        previous = eta
        eta = design @ coefficients + offset
        mean = link.mean(eta)
        if np.abs(eta - previous).max() <= _SETTLED * (np.abs(eta).max() + _SETTLED**0.5):
            return np.asarray(coefficients, dtype=float), mean, information
    raise UnfitError("the fit does not converge")
