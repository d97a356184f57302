"""Counts over the answers: by day, and by mistake."""

from datetime import date
from typing import NamedTuple

from srmtutor.study.store.connection import Store


class DayTally(NamedTuple):
    """One day's answers. `timed` of them took `seconds` in all."""

    day: date
    attempts: int
    correct: int
    timed: int
    seconds: int


class MistakeTally(NamedTuple):
    """A mistake's id, how often it was made, and the id of the latest attempt that made it."""

    mistake: str
    times: int
    latest: str


def day_tallies(store: Store) -> list[DayTally]:
    """Count the answers of each day of study, oldest first, less those on suspended items."""
    rows = store.run(
        "SELECT day, count(*), sum(correct), sum(seconds > 0), sum(seconds)"
        " FROM summaries WHERE counted GROUP BY day ORDER BY day"
    )
    return [DayTally(date.fromordinal(day), *counts) for day, *counts in rows]


def mistake_tallies(store: Store) -> list[MistakeTally]:
    """Count each mistake, most frequent first."""
    # Beside max(), SQLite takes a bare column from the row that has the maximum.
    rows = store.run(
        "SELECT mistake, count(*) AS times, id, max(at) FROM summaries"
        " WHERE counted AND mistake IS NOT NULL GROUP BY mistake ORDER BY times DESC, mistake"
    )
    return [MistakeTally(*row[:3]) for row in rows]
