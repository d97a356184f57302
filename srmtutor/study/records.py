"""What a learner's history is made of. These are stored, and exported, as JSON."""

import os
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from srmtutor.model.problem import Problem
from srmtutor.model.verdict import Verdict

# The zone is the learner's own, and says which day it was for them.
Moment = Annotated[datetime, Meta(tz=True)]
Seconds = Annotated[float, Meta(ge=0, le=1e9)]
Rating = Literal["again", "hard", "good", "easy"]
Purpose = Literal["practice", "checkup", "lesson", "test-out"]
Subject = Literal["note", "flag", "suspension", "preference", "withdrawal", "bookmark"]
# What a learner gives in place of an answer, to say "I don't know".
DONT_KNOW = "?"


class Attempt(Struct, frozen=True, omit_defaults=True):
    """One graded answer. `seconds` is 0 if it was not timed; `exam` is an exam's or paper's id."""

    id: str
    at: Moment
    problem: Problem
    typed: str
    verdict: Verdict
    seconds: Seconds = 0.0
    hinted: bool = False
    guided: bool = False
    guessed: bool = False
    exam: str | None = None
    purpose: Purpose = "practice"

    @property
    def correct(self) -> bool:
        return self.verdict.outcome == "correct"

    @property
    def is_dont_know(self) -> bool:
        return self.typed == DONT_KNOW

    @property
    def given(self) -> str:
        """The answer as it is shown to the learner."""
        return "I don't know" if self.is_dont_know else self.typed


class Recall(Struct, frozen=True):
    """How well a formula card was remembered, in the learner's own judgment."""

    id: str
    at: Moment
    card: str
    skill: str
    rating: Rating
    seconds: Seconds = 0.0


class Reading(Struct, frozen=True):
    """One reading of a skill's lesson, or of its summary alone.

    A `partial` one is of some pages only. It counts toward the day's minutes, and teaches nothing.
    """

    id: str
    at: Moment
    skill: str
    seconds: Seconds = 0.0
    summary_only: bool = False
    partial: bool = False


Event = Attempt | Recall | Reading


class Edit(Struct, frozen=True):
    """The latest value of something that can be changed. An empty value clears it.

    `name` is an attempt's id for a note or a flag, a template's or fact's id for a suspension, an
    event's id for a withdrawal, a skill's id or the check-up for a bookmark, or the name of a
    preference.
    """

    subject: Subject
    name: str
    at: float
    value: str


def new_id() -> str:
    """Make an id for an event, unlike any other machine's, so that histories can be merged."""
    return os.urandom(12).hex()


def zoned(now: datetime) -> datetime:
    """Give a time its zone. One that has none is taken as local time."""
    return now if now.tzinfo else now.astimezone()
