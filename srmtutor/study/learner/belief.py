"""A normal belief about several unknown numbers, and the few ways in which it changes."""

from dataclasses import dataclass

import numpy as np

from srmtutor.stats import Array

# A standard normal as a weighted grid, for averaging over one unknown.
NODES = np.linspace(-4.5, 4.5, 25)
NODE_WEIGHTS = np.exp(-(NODES**2) / 2) / np.exp(-(NODES**2) / 2).sum()


def chance_at(level: Array, variance: Array | float = 0.0) -> Array:
    """Turn log odds into a chance, averaged over normal doubt of that variance about them."""
    chance: Array = 0.5 + 0.5 * np.tanh(level / np.sqrt(1 + np.pi * variance / 8) / 2)
    return chance


@dataclass
class Belief:
    """The means and covariances of the unknowns.

    Its methods change it in place, since a long history has tens of thousands of steps.
    """

    mean: Array
    covariance: Array

    def copy(self) -> "Belief":
        return Belief(self.mean.copy(), self.covariance.copy())

    def grid(self, place: int) -> Array:
        """Give the values of one unknown that NODE_WEIGHTS are the chances of."""
        values: Array = self.mean[place] + np.sqrt(self.covariance[place, place]) * NODES
        return values

    def weigh(self, place: int, likelihood: Array) -> None:
        """Take in evidence on one unknown, given as its likelihood at each value of the `grid`.

        The result is the normal with the same mean and variance as the exact posterior. The
        other unknowns follow by their covariance with this one.
        """
        posterior = NODE_WEIGHTS * likelihood
        posterior /= posterior.sum()
        shift = posterior @ NODES
        narrowing = 1 - posterior @ (NODES - shift) ** 2
        link = self.covariance[place] / np.sqrt(self.covariance[place, place])
        self.mean += shift * link
        self.covariance -= (narrowing * link)[:, None] @ link[None, :]

    def move_toward(self, place: int, target: int, share: float, noise: float) -> None:
        """Let one unknown close a share of its gap to another, with noise of that variance."""
        self.mean[place] += share * (self.mean[target] - self.mean[place])
        covariance = self.covariance
        covariance[place] += share * (covariance[target] - covariance[place])
        covariance[:, place] += share * (covariance[:, target] - covariance[:, place])
        covariance[place, place] += noise

    def subtract(self, amounts: Array, factor: int) -> None:
        """Take from each unknown its amount, times the unknown at `factor`."""
        self.mean -= amounts * self.mean[factor]
        self.covariance -= np.outer(amounts, self.covariance[factor])
        self.covariance -= np.outer(self.covariance[:, factor], amounts)
