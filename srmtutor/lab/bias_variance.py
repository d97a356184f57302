"""Squared bias, variance, and training and test error, against a polynomial's degree."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from srmtutor.lab.datasets import responses
from srmtutor.lab.polynomials import evenly_spaced
from srmtutor.stats import Array


@dataclass(frozen=True)
class Errors:
    """The errors of degrees 1, 2, ..., averaged over the values of x and the data sets so far."""

    datasets: int
    squared_bias: Array
    variance: Array
    training: Array
    test: Array


def true_wave(x: Array) -> Array:
    """Give the true mean at x, which no polynomial matches exactly."""
    return 1.5 * np.sin(1.6 * x + 1)


def decompose(
    n: int, noise: float, max_degree: int, datasets: int, seed: int, chunk: int | None = None
) -> Iterator[Errors]:
    """Fit every degree to many data sets, and yield the errors after each chunk of them.

    Each fit is tested on new responses at the same values of x.
    """
    design = evenly_spaced(n, max_degree)
    mean = true_wave(design.x)
    sums = np.zeros((4, max_degree + 1))
    done = 0
    for drawn in responses(np.tile(mean, 2), noise, datasets, seed, chunk):
        seen, unseen = drawn[:, :n], drawn[:, n:]
        fits = seen @ design.basis
        misses = [_distances(design.basis, fits, y) for y in (seen, unseen)]
        sums += np.sum([fits, fits**2, *misses], axis=1)
        done += len(drawn)
        average, square, training, test = sums / done
        squared_bias = _distances(design.basis, average, mean)
        variance = np.cumsum(square - average**2) / n
        yield Errors(done, squared_bias[1:], variance[1:], training[1:], test[1:])


def _distances(basis: Array, coefficients: Array, y: Array) -> Array:
    """Find the mean squared distance from y to the curve of each degree from 0, by Pythagoras."""
    gains = np.cumsum(coefficients * (2 * y @ basis - coefficients), axis=-1)
    return np.asarray(np.maximum((y**2).sum(axis=-1, keepdims=True) - gains, 0) / len(basis))
