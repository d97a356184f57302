"""Cutting a long run into chunks, between which it can report or be stopped."""

from collections.abc import Iterator

from srmtutor import TutorError

MOST_DATASETS = 1_000_000
MOST_OBSERVATIONS = 200_000_000
# Small enough to stay in the processor's cache, and to take a few milliseconds.
CHUNK_OBSERVATIONS = 50_000


def chunk_sizes(datasets: int, n: int, chunk: int | None = None) -> Iterator[int]:
    """Say how many data sets of n observations each chunk holds. `chunk` is the most in any."""
    if not 1 <= datasets <= MOST_DATASETS:
        raise TutorError(f"The number of data sets must be from 1 to {MOST_DATASETS:,}.")
    if datasets * n > MOST_OBSERVATIONS:
        raise TutorError(
            f"A run is limited to {MOST_OBSERVATIONS:,} observations in all. "
            f"With n = {n:,}, ask for at most {MOST_OBSERVATIONS // n:,} data sets."
        )
    size = chunk or max(CHUNK_OBSERVATIONS // n, 1)
    return (min(size, datasets - start) for start in range(0, datasets, size))
