"""How often confidence and prediction intervals hold what they aim at."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from srmtutor.lab.datasets import responses
from srmtutor.lab.polynomials import EDGE, bands, evenly_spaced
from srmtutor.stats import Array


@dataclass(frozen=True)
class Coverage:
    """The share of the data sets so far in which an interval held its target, at each x."""

    datasets: int
    confidence_of_mean: Array
    prediction_of_new: Array
    confidence_of_new: Array


def true_line(x: Array, bends: bool = False) -> Array:
    """Give the true mean at x. It is straight among the data, and `bends` only to their right."""
    line = 4 + 0.3 * x
    return np.asarray(line - 0.5 * np.maximum(x - EDGE, 0) ** 2) if bends else line


def measure_coverage(
    n: int, x: Array, level: float, bends: bool, datasets: int, seed: int, chunk: int | None = None
) -> Iterator[Coverage]:
    """Fit a line to each data set, try its intervals at x, and yield the coverage so far."""
    design = evenly_spaced(n, 1)
    mean = true_line(np.concatenate([design.x, x]), bends)
    held = np.zeros((3, len(x)))
    done = 0
    for drawn in responses(mean, 1.0, datasets, seed, chunk):
        band = bands(design, drawn[:, :n], x, level)
        from_mean, from_new = abs(band.fit - mean[n:]), abs(band.fit - drawn[:, n:])
        hits = (
            from_mean <= band.confidence,
            from_new <= band.prediction,
            from_new <= band.confidence,
        )
        held += np.sum(hits, axis=1)
        done += len(drawn)
        yield Coverage(done, *held / done)
