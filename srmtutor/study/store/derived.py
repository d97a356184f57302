"""Filling the tables that follow from the record. They are kept for speed, and can be remade."""

import zlib
from collections.abc import Collection, Iterable

import msgspec

from srmtutor.study.days import study_day
from srmtutor.study.learner.evidence import Observation, observation_of
from srmtutor.study.records import Attempt, Event
from srmtutor.study.store.edits import edited
from srmtutor.study.store.file.database import Database

DERIVED = ("summaries", "observations", "checkpoint")
# A question left open over lunch should not spoil the average pace.
_LONGEST_TIMED = 20 * 60
_AMONG = "id IN (SELECT value FROM json_each(?))"
_SCHEMA = (
    # A row for each attempt, to list and count them by.
    """CREATE TABLE summaries (
        id TEXT NOT NULL, at REAL NOT NULL, day INTEGER NOT NULL, topic TEXT NOT NULL,
        correct INTEGER NOT NULL, seconds INTEGER NOT NULL, mistake TEXT,
        counted INTEGER NOT NULL, PRIMARY KEY (at, id)) WITHOUT ROWID""",
    # What the learner model takes in: a row for each attempt, blank, reading and card rating.
    """CREATE TABLE observations (
        id TEXT NOT NULL, at REAL NOT NULL, counted INTEGER NOT NULL, checksum INTEGER NOT NULL,
        observation BLOB NOT NULL, PRIMARY KEY (at, id)) WITHOUT ROWID""",
    # The model as it stood after most of them.
    "CREATE TABLE checkpoint (content BLOB NOT NULL)",
)


def clear(store: Database) -> None:
    """Make the derived tables afresh, with nothing in them."""
    for table in DERIVED:
        store.run(f"DROP TABLE IF EXISTS {table}")
    for statement in _SCHEMA:
        store.run(statement)


def add(store: Database, events: Iterable[Event]) -> int:
    """Add what follows from each of these events, and count them."""
    suspended = edited(store, "suspension")
    count = 0
    for event in events:
        observation = observation_of(event)
        if isinstance(event, Attempt):
            _summarize(store, event, _counts(observation, suspended))
        # An exam's answers reach the model together with its blanks, through `set_exam`.
        if observation.occasion != "exam":
            _observe(store, observation, suspended)
        count += 1
    return count


def set_exam(store: Database, exam: str, observations: Iterable[Observation]) -> None:
    """Put these in place of what an exam or a paper was known to show."""
    suspended = edited(store, "suspension")
    # The ids of its questions are those from "<exam>/" up to "<exam>0", the next character.
    store.run("DELETE FROM observations WHERE id > ?1 || '/' AND id < ?1 || '0'", exam)
    for each in observations:
        _observe(store, each, suspended)


def remove(store: Database, events: Iterable[str]) -> None:
    """Remove all that followed from these events, given by their ids."""
    if ids := list(events):
        for table in ("summaries", "observations"):
            store.run(f"DELETE FROM {table} WHERE {_AMONG}", _listed(ids))


def recount(store: Database, item: str) -> None:
    """Take an item's answers out of the scores, or put them back, as the suspensions now say."""
    suspended = edited(store, "suspension")
    rows = store.run(
        "SELECT observation FROM observations WHERE instr(observation, ?)", item.encode()
    )
    found = [decoded(store, content) for (content,) in rows]
    with store.transaction():
        for counted in (True, False):
            ids = [each.source for each in found if _counts(each, suspended) == counted]
            for table in ("summaries", "observations"):
                store.run(f"UPDATE {table} SET counted = ? WHERE {_AMONG}", counted, _listed(ids))


def decoded(store: Database, content: bytes) -> Observation:
    """Read a stored observation. One that cannot be read shows that the file is damaged."""
    try:
        return msgspec.msgpack.decode(content, type=Observation)
    except (msgspec.DecodeError, TypeError) as error:
        raise store.damaged(error) from error


def _listed(ids: list[str]) -> str:
    return msgspec.json.encode(ids).decode()


def _counts(observation: Observation, suspended: Collection[str]) -> bool:
    return not any(item in suspended for item in observation.items)


def _observe(store: Database, observation: Observation, suspended: Collection[str]) -> None:
    content = msgspec.msgpack.encode(observation)
    store.run(
        "INSERT OR REPLACE INTO observations VALUES (?, ?, ?, ?, ?)",
        observation.source,
        observation.at,
        _counts(observation, suspended),
        zlib.crc32(content),
        content,
    )


def _summarize(store: Database, attempt: Attempt, counted: bool) -> None:
    """Add an attempt's row to `summaries`.

    Only answers to whole exam questions, worked unaided, are timed for the pace.
    """
    is_timed = not attempt.guided and attempt.problem.recipe.form != "single"
    store.run(
        "INSERT INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        attempt.id,
        attempt.at.timestamp(),
        study_day(attempt.at),
        attempt.problem.topic,
        attempt.correct,
        min(round(attempt.seconds), _LONGEST_TIMED) if is_timed else 0,
        attempt.verdict.mistake and attempt.verdict.mistake.id,
        counted,
    )
