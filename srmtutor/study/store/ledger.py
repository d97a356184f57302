"""The record of answers, card ratings and readings: adding to it, taking from it, reading it."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TypeVar

from srmtutor.study.records import Attempt, Event, Reading, Recall
from srmtutor.study.store import derived
from srmtutor.study.store.exams import every_finished_exam, observe_exam
from srmtutor.study.store.file.database import Database
from srmtutor.study.store.file.packing import pack

TABLES: dict[type, str] = {Attempt: "attempts", Recall: "recalls", Reading: "readings"}
_BATCH = 500
_E = TypeVar("_E", bound=Event)


def enter(store: Database, events: Iterable[Event]) -> int:
    """Store the events that are neither stored yet nor taken back, and count them."""
    with store.transaction():
        return derived.add(store, (event for event in events if _added(store, event)))


def withdraw(store: Database, events: Iterable[str]) -> None:
    """Remove any of these events that are stored, by id, and all that followed from them."""
    with store.transaction():
        events = list(events)
        for event in events:
            for table in TABLES.values():
                store.run(f"DELETE FROM {table} WHERE id = ?", event)
        derived.remove(store, events)


def rebuild(store: Database) -> None:
    """Work out every derived table again from the record."""
    with store.transaction():
        derived.clear(store)
        derived.add(store, chain.from_iterable(stored(store, kind) for kind in TABLES))
        for exam in every_finished_exam(store):
            observe_exam(store, exam)


def stored(store: Database, kind: type[_E]) -> Iterator[_E]:
    """Read every event of one kind, in the order stored, a few at a time."""
    last = 0
    query = f"SELECT rowid, * FROM {TABLES[kind]} WHERE rowid > ? ORDER BY rowid LIMIT ?"
    while rows := store.run(query, last, _BATCH):
        yield from (store.decode(content, kind) for _, _, content in rows)
        last = rows[-1][0]


def count_stored_attempts(store: Database) -> int:
    return int(store.run("SELECT count(*) FROM attempts")[0][0])


def _added(store: Database, event: Event) -> bool:
    """Store an event unless it is stored or was taken back, and say whether it was added."""
    table = TABLES[type(event)]
    if store.run(
        f"SELECT 1 FROM {table} WHERE id = ?1"
        " UNION ALL SELECT 1 FROM edits WHERE subject = 'withdrawal' AND name = ?1",
        event.id,
    ):
        return False
    store.run(f"INSERT INTO {table} VALUES (?, ?)", event.id, pack(event))
    return True
