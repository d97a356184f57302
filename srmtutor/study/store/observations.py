"""Reading back the observations that the learner model takes in."""

from datetime import datetime, timedelta
from typing import NamedTuple

from srmtutor.study.days import study_day
from srmtutor.study.learner.evidence import Observation
from srmtutor.study.store.connection import Store
from srmtutor.study.store.derived import decoded

# An observation's time and id, which is the order that they are taken in.
Position = tuple[float, str]


class Stored(NamedTuple):
    checksum: int
    observation: Observation


def observations_between(store: Store, last: Position, until: float) -> list[Stored]:
    """List those that count, from after `last` up to a time, in order."""
    rows = store.run(
        "SELECT checksum, observation FROM observations"
        " WHERE (at, id) > (?, ?) AND at <= ? AND counted ORDER BY at, id",
        *last,
        until,
    )
    return [Stored(checksum, decoded(store, content)) for checksum, content in rows]


def fingerprint(store: Store, last: Position) -> int:
    """Add up the checksums of those that count, up to and including `last`."""
    ((total,),) = store.run(
        "SELECT coalesce(sum(checksum), 0) FROM observations WHERE (at, id) <= (?, ?) AND counted",
        *last,
    )
    return int(total)


def observations_today(store: Store, now: datetime) -> list[Observation]:
    """List those of the present day of study, in order."""
    start, end = ((now + timedelta(days=days)).timestamp() for days in (-1, 1))
    nearby = (each.observation for each in observations_between(store, (start, ""), end))
    return [each for each in nearby if each.day == study_day(now)]
