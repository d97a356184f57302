"""What is recorded of a lesson that a sitting set, when the learner goes on from it."""

from datetime import datetime

from srmtutor.bank.catalog import Bank
from srmtutor.study.practice.activities import Teach
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.reading.bookmarks import save_skip
from srmtutor.study.reading.reader import Reader
from srmtutor.study.store.history import record_reading


def is_taught(bank: Bank, logbook: Logbook, skill: str) -> bool:
    """Say whether the learner model takes a skill as needing no more of its lesson."""
    return logbook.knowledge(bank).record(skill).taught


def record_going_on(
    bank: Bank, logbook: Logbook, activity: Teach, reader: Reader | None, opened_at: datetime
) -> None:
    """Record one reading, even if pages were skipped, so that the lesson is not set again.

    There is no `reader` if the lesson could not be read.
    """
    if reader:
        # Turning to the same page counts the time spent on it.
        reader.go_to(reader.position)
        reader.save()
    if not (reader and reader.has_recorded):
        counted = reader.leave() if reader else 0.0
        now = logbook.now()
        seconds = (now - opened_at).total_seconds() - counted
        record_reading(logbook.store, activity.skill, now, seconds=seconds, summary_only=True)
    if not (activity.summary_only or is_taught(bank, logbook, activity.skill)):
        save_skip(logbook, activity.skill)
