"""The record of answers and card ratings: adding to it, taking from it, and reading it."""

from collections.abc import Iterable, Iterator

from srmtutor.study.records import Attempt, Recall
from srmtutor.study.store import derived
from srmtutor.study.store.connection import Store, encode

_BATCH = 500


def enter(store: Store, events: Iterable[Attempt | Recall]) -> int:
    """Store those that are not stored yet, and count them."""
    with store.transaction():
        return derived.add(store, (event for event in events if _added(store, event)))


def withdraw(store: Store, events: Iterable[str]) -> None:
    """Remove any of these answers or card ratings, by id, and all that followed from them."""
    with store.transaction():
        events = list(events)
        for event in events:
            store.run("DELETE FROM attempts WHERE id = ?", event)
            store.run("DELETE FROM recalls WHERE id = ?", event)
        derived.remove(store, events)


def rebuild(store: Store) -> None:
    """Work out every derived table again from the record."""
    with store.transaction():
        derived.clear(store)
        derived.add(store, stored_attempts(store))
        derived.add(store, stored_recalls(store))


def stored_attempts(store: Store) -> Iterator[Attempt]:
    """All of them, in the order stored, a few at a time."""
    last = 0
    while rows := store.run(
        "SELECT rowid, attempt FROM attempts WHERE rowid > ? ORDER BY rowid LIMIT ?", last, _BATCH
    ):
        yield from (store.decode(text, Attempt) for _, text in rows)
        last = rows[-1][0]


def stored_recalls(store: Store) -> list[Recall]:
    return [store.decode(text, Recall) for (text,) in store.run("SELECT recall FROM recalls")]


def _added(store: Store, event: Attempt | Recall) -> bool:
    table = "attempts" if isinstance(event, Attempt) else "recalls"
    if store.run(f"SELECT 1 FROM {table} WHERE id = ?", event.id):
        return False
    store.run(f"INSERT INTO {table} VALUES (?, ?)", event.id, encode(event))
    return True
