"""The learner's preferences."""

from contextlib import suppress
from datetime import date, datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from srmtutor import TutorError
from srmtutor.study.store.connection import Store
from srmtutor.study.store.edits import edited, save_edit

FEWEST_MINUTES, MOST_MINUTES = 10, 600


class Preferences(Struct, frozen=True):
    """What the learner has chosen. `choices` shows a question's choices, not its answer box."""

    exam_date: date | None = None
    minutes_a_day: Annotated[int, Meta(ge=FEWEST_MINUTES, le=MOST_MINUTES)] = 45
    theme: str | None = None
    choices: bool = False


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
    preferences = msgspec.convert(asdict(preferences), Preferences)
    with store.transaction():
        before, exam = load_preferences(store), preferences.exam_date
        if exam and exam != before.exam_date and exam < now.date():
            raise TutorError(f"The exam date {exam} has already passed.")
        for name, value in asdict(preferences).items():
            if value != getattr(before, name):
                save_edit(store, "preference", name, msgspec.json.encode(value).decode(), now)
