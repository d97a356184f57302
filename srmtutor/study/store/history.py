"""Recording readings, and looking back over answers with their notes and flags."""

from dataclasses import dataclass
from datetime import datetime

from srmtutor import TutorError
from srmtutor.study.answered import Answered
from srmtutor.study.records import Attempt, Reading, new_id, zoned
from srmtutor.study.store.connection import Store
from srmtutor.study.store.edits import save_edit
from srmtutor.study.store.ledger import enter, withdraw

LONGEST_NOTE = 10_000


@dataclass(frozen=True)
class Filter:
    """Which past problems to list: those of one topic, and only the wrong or flagged ones."""

    topic: str | None = None
    wrong: bool = False
    flagged: bool = False


EVERYTHING = Filter()


def record_reading(
    store: Store, skill: str, now: datetime, *, seconds: float = 0.0, summary_only: bool = False
) -> Reading:
    """Store that a skill's lesson, or only its summary, was read."""
    reading = Reading(new_id(), zoned(now), skill, max(float(seconds), 0.0), summary_only)
    enter(store, [reading])
    return reading


def record_pages(store: Store, skill: str, now: datetime, seconds: float) -> None:
    """Store the time spent on some pages of a lesson, which is not thereby read."""
    enter(store, [Reading(new_id(), zoned(now), skill, float(seconds), partial=True)])


def take_back(store: Store, event: str, now: datetime) -> None:
    """Undo an answer, a card rating or a reading, by its id. No import brings it back."""
    with store.transaction():
        save_edit(store, "withdrawal", event, "withdrawn", now)
        withdraw(store, [event])


def past_attempts(
    store: Store, only: Filter = EVERYTHING, *, offset: int = 0, limit: int = 50
) -> list[Answered]:
    """List one page of past problems, newest first."""
    rows = store.run(
        "SELECT attempt, coalesce(note.value, ''), coalesce(flag.value, '') != '', counted"
        f" FROM (SELECT id, at, counted FROM summaries WHERE {_matching(only)}"
        "   ORDER BY at DESC, id DESC LIMIT ?2 OFFSET ?3) AS page JOIN attempts USING (id)"
        " LEFT JOIN edits AS note ON note.subject = 'note' AND note.name = id"
        " LEFT JOIN edits AS flag ON flag.subject = 'flag' AND flag.name = id"
        " ORDER BY page.at DESC, id DESC",
        only.topic,
        limit,
        offset,
    )
    page = []
    for text, note, flagged, counted in rows:
        attempt = store.decode(text, Attempt)
        page.append(
            Answered(
                attempt.problem,
                attempt,
                by_letter=attempt.verdict.choice is not None,
                saved=True,
                flagged=bool(flagged),
                note=note,
                suspended=not counted,
            )
        )
    return page


def count_attempts(store: Store, only: Filter = EVERYTHING) -> int:
    return int(
        store.run(f"SELECT count(*) FROM summaries WHERE {_matching(only)}", only.topic)[0][0]
    )


def load_attempt(store: Store, attempt: str) -> Attempt:
    """Read the stored attempt that has this id."""
    ((content,),) = store.run("SELECT attempt FROM attempts WHERE id = ?", attempt)
    return store.decode(content, Attempt)


def set_note(store: Store, attempt: str, note: str, now: datetime) -> None:
    """Store a note on an attempt, given by its id. An empty note removes it."""
    if len(note) > LONGEST_NOTE:
        raise TutorError(f"A note may have at most {LONGEST_NOTE:,} characters.")
    save_edit(store, "note", attempt, note.strip(), now)


def set_flag(store: Store, attempt: str, flagged: bool, now: datetime) -> None:
    save_edit(store, "flag", attempt, "flagged" if flagged else "", now)


def _matching(only: Filter) -> str:
    """Write the filter as a condition on `summaries`, in which the topic is parameter 1."""
    conditions = ["(?1 IS NULL OR topic = ?1)"]
    if only.wrong:
        conditions.append("NOT correct")
    if only.flagged:
        conditions.append("id IN (SELECT name FROM edits WHERE subject = 'flag' AND value != '')")
    return " AND ".join(conditions)
