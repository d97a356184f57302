"""Simulating data sets around a true curve."""

from collections.abc import Iterator

import numpy as np

from srmtutor.lab.chunks import chunk_sizes
from srmtutor.stats import Array


def responses(
    mean: Array, noise: float, datasets: int, seed: int, chunk: int | None = None
) -> Iterator[Array]:
    """Yield data sets, a row each, of the mean plus normal errors of standard deviation `noise`.

    Rows are filled in order from one stream, so they do not depend on where the chunks end.
    """
    rng = np.random.default_rng(seed)
    for size in chunk_sizes(datasets, len(mean), chunk):
        yield mean + noise * rng.standard_normal((size, len(mean)))


def one_dataset(mean: Array, noise: float, seed: int) -> Array:
    """Give the first of the data sets that this seed gives."""
    [[y]] = responses(mean, noise, 1, seed)
    return np.asarray(y)
