"""The learner's preferences."""

from contextlib import suppress
from datetime import date, datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from srmtutor import TutorError
from srmtutor.study.store.connection import Store
from srmtutor.study.store.edits import edited, save_edit

FEWEST_MINUTES, MOST_MINUTES = 10, 600
LOWEST_TARGET = 30


class Preferences(Struct, frozen=True):
    """What the learner has chosen.

    `choices` shows a question's choices, not its answer box. `is_new` is whether they were new to
    the material when they began, or None until they have said. `target` is a score in percent.
    """

    exam_date: date | None = None
    minutes_a_day: Annotated[int, Meta(ge=FEWEST_MINUTES, le=MOST_MINUTES)] = 45
    theme: str | None = None
    choices: bool = False
    is_new: bool | None = None
    target: Annotated[int, Meta(ge=LOWEST_TARGET, le=100)] | None = None

    def days_left(self, today: date) -> int | None:
        """Count the days to the exam, or give None if it has no date or has passed."""
        exam = self.exam_date
        return (exam - today).days if exam and exam >= today else None


def load_preferences(store: Store) -> Preferences:
    """Read the preferences. One whose stored value is impossible keeps its default."""
    values = {}
    for name, text in edited(store, "preference").items():
        with suppress(ValueError):
            values[name] = read_preference(name, text)
    return msgspec.convert(values, Preferences)


def read_preference(name: str, text: str) -> object:
    """Read one preference's value from its JSON, or raise a ValueError if it is impossible."""
    try:
        value = msgspec.json.decode(text)
        msgspec.convert({name: value}, Preferences)
    except msgspec.DecodeError as error:
        raise ValueError(error) from error
    return value


def save_preferences(store: Store, preferences: Preferences, now: datetime) -> None:
    """Store what has changed. Refuse minutes out of range, or a new exam date in the past."""
    if not FEWEST_MINUTES <= preferences.minutes_a_day <= MOST_MINUTES:
        raise TutorError(f"Minutes a day must be from {FEWEST_MINUTES} to {MOST_MINUTES}.")
    if preferences.target is not None and not LOWEST_TARGET <= preferences.target <= 100:
        raise TutorError(f"A target must be from {LOWEST_TARGET}% to 100%.")
    preferences = msgspec.convert(asdict(preferences), Preferences)
    with store.transaction():
        before = load_preferences(store)
        exam = preferences.exam_date
        if exam and exam != before.exam_date and exam < now.date():
            raise TutorError(f"The exam date {exam} has already passed.")
        for name, value in asdict(preferences).items():
            if value != getattr(before, name):
                save_edit(store, "preference", name, msgspec.json.encode(value).decode(), now)


def change_preferences(store: Store, now: datetime, **changes: object) -> None:
    """Store new values of some preferences, and leave the others as they are."""
    save_preferences(store, replace(load_preferences(store), **changes), now)
