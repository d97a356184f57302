"""The tables that follow from the record, which are kept for speed."""

from collections.abc import Collection, Iterable

from srmtutor.problems.names import items_of
from srmtutor.study.learner.evidence import evidence_of
from srmtutor.study.learner.memory import Memory, memories, replayed, updated
from srmtutor.study.records import Attempt, Event, Reading, Recall
from srmtutor.study.store.connection import Store
from srmtutor.study.store.edits import edited

DERIVED = ("summaries", "evidence", "memories", "days", "mistakes")
# A question left open over lunch should not spoil the average pace.
_LONGEST_TIMED = 20 * 60
_SCHEMA = (
    """CREATE TABLE summaries (
        id TEXT PRIMARY KEY, at REAL NOT NULL, day INTEGER NOT NULL, topic TEXT NOT NULL,
        correct INTEGER NOT NULL, seconds INTEGER NOT NULL, mistake TEXT,
        counted INTEGER NOT NULL) WITHOUT ROWID""",
    "CREATE INDEX summaries_by_time ON summaries (at, id, topic, correct)",
    "CREATE INDEX summaries_by_mistake ON summaries (mistake, at) WHERE mistake IS NOT NULL",
    """CREATE TABLE evidence (
        source TEXT, kind TEXT, item TEXT, skill TEXT NOT NULL, at REAL NOT NULL,
        day INTEGER NOT NULL, rating INTEGER NOT NULL, credit REAL NOT NULL,
        PRIMARY KEY (source, kind, item)) WITHOUT ROWID""",
    "CREATE INDEX evidence_by_item ON evidence (kind, item, at)",
    """CREATE TABLE memories (
        kind TEXT, item TEXT, skill TEXT NOT NULL, first_day INTEGER NOT NULL,
        day INTEGER NOT NULL, at REAL NOT NULL, answers INTEGER NOT NULL, missed INTEGER NOT NULL,
        stability REAL NOT NULL, difficulty REAL NOT NULL, credit REAL NOT NULL,
        weight REAL NOT NULL, PRIMARY KEY (kind, item)) WITHOUT ROWID""",
    "CREATE INDEX memories_by_skill ON memories (skill)",
    "CREATE INDEX memories_missed ON memories (day) WHERE missed",
    """CREATE TABLE days (
        day INTEGER PRIMARY KEY, attempts INTEGER NOT NULL, correct INTEGER NOT NULL,
        timed INTEGER NOT NULL, seconds INTEGER NOT NULL)""",
    "CREATE TABLE mistakes (id TEXT PRIMARY KEY, times INTEGER NOT NULL) WITHOUT ROWID",
)


def clear(store: Store) -> None:
    """Make the derived tables afresh, with nothing in them."""
    for table in DERIVED:
        store.run(f"DROP TABLE IF EXISTS {table}")
    for statement in _SCHEMA:
        store.run(statement)


def remove(store: Store, attempts: Iterable[str]) -> None:
    """Remove any of these attempts that are stored, and all that followed from them."""
    with store.transaction():
        stale = set()
        for attempt in attempts:
            if store.run("SELECT 1 FROM summaries WHERE id = ? AND counted", attempt):
                _tally(store, attempt, -1)
            stale.update(store.run("SELECT kind, item FROM evidence WHERE source = ?", attempt))
            store.run("DELETE FROM evidence WHERE source = ?", attempt)
            store.run("DELETE FROM summaries WHERE id = ?", attempt)
        _drop_empty_tallies(store)
        _replay(store, stale)


def recount(store: Store, item: str) -> None:
    """Take an item's attempts out of the scores, or put them back, as the suspensions now say."""
    with store.transaction():
        suspended, stale = edited(store, "suspension"), set()
        for source, was_counted in store.run(
            "SELECT id, counted FROM evidence JOIN summaries ON id = source"
            " WHERE kind IN ('template', 'fact') AND item = ?",
            item,
        ):
            tested = store.run("SELECT kind, item FROM evidence WHERE source = ?", source)
            counted = not any(name in suspended for _, name in tested)
            if counted != was_counted:
                store.run("UPDATE summaries SET counted = ? WHERE id = ?", counted, source)
                _tally(store, source, 1 if counted else -1)
                stale.update(tested)
        _drop_empty_tallies(store)
        _replay(store, stale)


def add(store: Store, events: Iterable[Event]) -> int:
    suspended, count = edited(store, "suspension"), 0
    stale: set[tuple[str, str]] = set()
    for event in events:
        count += 1
        if isinstance(event, Reading):
            continue
        counted = isinstance(event, Recall) or _summarize(store, event, suspended)
        for each in evidence_of(event):
            store.run("INSERT OR IGNORE INTO evidence VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *each)
            key = (each.kind, each.item)
            if not counted or not each.rating or key in stale:
                continue
            before = next(iter(memories(store, "kind = ? AND item = ?", *key)), None)
            if before and before.at >= each.at:
                stale.add(key)
            else:
                _save(store, updated(before, each))
    _replay(store, stale)
    return count


def _summarize(store: Store, attempt: Attempt, suspended: Collection[str]) -> bool:
    """Says whether the attempt counts towards the scores."""
    counted = not any(item in suspended for item in items_of(attempt.problem.recipe))
    store.run(
        "INSERT INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        attempt.id,
        attempt.at.timestamp(),
        attempt.at.toordinal(),
        attempt.problem.topic,
        attempt.correct,
        0 if attempt.guided else min(round(attempt.seconds), _LONGEST_TIMED),
        attempt.verdict.mistake and attempt.verdict.mistake.id,
        counted,
    )
    if counted:
        _tally(store, attempt.id, 1)
    return counted


def _tally(store: Store, attempt: str, sign: int) -> None:
    store.run(
        "INSERT INTO days SELECT day, ?2, ?2 * correct, ?2 * (seconds > 0), ?2 * seconds"
        " FROM summaries WHERE id = ?1 ON CONFLICT (day) DO UPDATE SET"
        " attempts = attempts + excluded.attempts, correct = correct + excluded.correct,"
        " timed = timed + excluded.timed, seconds = seconds + excluded.seconds",
        attempt,
        sign,
    )
    store.run(
        "INSERT INTO mistakes SELECT mistake, ?2 FROM summaries"
        " WHERE id = ?1 AND mistake IS NOT NULL"
        " ON CONFLICT (id) DO UPDATE SET times = times + excluded.times",
        attempt,
        sign,
    )


def _drop_empty_tallies(store: Store) -> None:
    store.run("DELETE FROM days WHERE attempts = 0")
    store.run("DELETE FROM mistakes WHERE times = 0")


def _replay(store: Store, keys: Iterable[tuple[str, str]]) -> None:
    for key in keys:
        store.run("DELETE FROM memories WHERE kind = ? AND item = ?", *key)
        if memory := replayed(store, *key):
            _save(store, memory)


def _save(store: Store, memory: Memory) -> None:
    store.run(f"INSERT OR REPLACE INTO memories VALUES ({', '.join('?' * len(memory))})", *memory)
