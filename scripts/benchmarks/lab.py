"""Time the degree-selection experiment beside a plain loop of least-squares fits."""

import statistics
from collections.abc import Iterator

import numpy as np

from benchmarks.figures import Figure
from benchmarks.trial import Trial, processor_milliseconds
from srmtutor.lab.criteria import count_picks, true_cubic

N, DATASETS, DEGREES, SEED = 30, 1000, 12, 1
LIMIT = 50


def vectorized() -> list[int]:
    """All six criteria, from drawing the data to counting the picks. Returns BIC's counts."""
    *_, tally = count_picks(N, DATASETS, DEGREES, SEED)
    return [round(share * DATASETS) for share in tally.shares["bic"]]


def plain_loop() -> list[int]:
    """BIC alone on the same data, with one fit for each data set and degree."""
    rng, x = np.random.default_rng(SEED), np.linspace(-2, 2, N)
    designs = [np.vander(x / 2, degree + 1) for degree in range(1, DEGREES + 1)]
    counts = [0] * DEGREES
    for _ in range(DATASETS):
        y = true_cubic(x) + rng.standard_normal(N)
        sse = np.concatenate([np.linalg.lstsq(design, y)[1] for design in designs])
        counts[np.argmin(N * np.log(sse) + np.log(N) * np.arange(DEGREES))] += 1
    return counts


def lab(trial: Trial) -> Iterator[Figure]:
    """Time both in processor time, once they are seen to agree."""
    if vectorized() != plain_loop():
        raise AssertionError("The lab and the plain loop pick different degrees.")
    fast, slow = (
        statistics.median(processor_milliseconds(work) for _ in range(trial.repeats))
        for work in (vectorized, plain_loop)
    )
    yield Figure(f"Lab, {DATASETS:,} data sets by {DEGREES} degrees", fast, "ms", LIMIT)
    yield Figure("The same by a plain loop of least-squares fits", slow, "ms")
    yield Figure("The loop, against the lab", slow / fast, "times")
