"""The learner's settings."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from srmtutor import TutorError
from srmtutor.study.store.connection import Store, encode
from srmtutor.study.store.edits import edited, save_edit

FEWEST_MINUTES, MOST_MINUTES = 10, 600


class Preferences(Struct, frozen=True):
    """`choices` shows a numeric question's choices in place of its answer box."""

    exam_date: date | None = None
    minutes_a_day: Annotated[int, Meta(ge=FEWEST_MINUTES, le=MOST_MINUTES)] = 45
    theme: str | None = None
    choices: bool = False


def load_preferences(store: Store) -> Preferences:
    return store.decode(as_document(edited(store, "preference")), Preferences)


def save_preferences(store: Store, preferences: Preferences, now: datetime) -> None:
    """Refuses minutes out of range, and a new exam date that has passed."""
    if not FEWEST_MINUTES <= preferences.minutes_a_day <= MOST_MINUTES:
        raise TutorError(f"Minutes a day must be from {FEWEST_MINUTES} to {MOST_MINUTES}.")
    preferences = msgspec.convert(asdict(preferences), Preferences)
    with store.transaction():
        before, exam = load_preferences(store), preferences.exam_date
        if exam and exam != before.exam_date and exam < now.date():
            raise TutorError(f"The exam date {exam} has already passed.")
        for name, value in asdict(preferences).items():
            if value != getattr(before, name):
                save_edit(store, "preference", name, encode(value), now)


def as_document(values: Mapping[str, str]) -> str:
    """One JSON object from values that are each JSON."""
    return encode({name: msgspec.Raw(value) for name, value in values.items()})
