"""What a learner's history is made of. These are stored, and exported, as JSON."""

import os
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from srmtutor.model.problem import Problem
from srmtutor.model.verdict import Verdict
from srmtutor.study.levels import Level

# The zone is the learner's own, and says which day it was for them.
Moment = Annotated[datetime, Meta(tz=True)]
Seconds = Annotated[float, Meta(ge=0, le=1e9)]
_Position = Annotated[int, Meta(ge=0)]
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


class Response(Struct, frozen=True, omit_defaults=True):
    """What was done with one question. `items` and `key` let it be scored without its problem.

    `chosen` is when the choice last changed, as a timestamp.
    """

    items: tuple[str, ...]
    key: _Position
    choice: _Position | None = None
    flagged: bool = False
    struck: tuple[_Position, ...] = ()
    seconds: Seconds = 0.0
    chosen: float = 0.0

    def with_choice(self, choice: int | None, now: datetime) -> "Response":
        """Change the choice. It counts as the latest change, even if the clock was put back."""
        return replace(self, choice=choice, chosen=max(now.timestamp(), self.chosen + 0.001))


class Exam(Struct, frozen=True, omit_defaults=True):
    """A mock exam or a printed paper. Positions count from 0, and a paper has no deadline.

    Only a mock exam has a `level`, and one from before there were levels has none.
    """

    id: str
    title: str
    started: Moment
    changed: Moment
    responses: Annotated[tuple[Response, ...], Meta(min_length=1)]
    mock: bool
    deadline: Moment | None = None
    paused: Moment | None = None
    finished: Moment | None = None
    position: _Position = 0
    notice: str = ""
    level: Level | None = None

    @property
    def blanks(self) -> list[int]:
        return [place for place, each in enumerate(self.responses) if each.choice is None]

    @property
    def is_untouched(self) -> bool:
        """Whether it is open, with no question answered."""
        return not self.finished and len(self.blanks) == len(self.responses)

    def never_showed(self, response: Response) -> bool:
        """Say whether a question was never displayed. A printed paper shows them all."""
        return self.deadline is not None and not response.seconds

    def seconds_left(self, now: datetime) -> float:
        if self.deadline is None:
            return float("inf")
        stopped = self.finished or self.paused or now
        return max(self.deadline.timestamp() - stopped.timestamp(), 0.0)


class WholeExam(Struct, frozen=True):
    """An exam or paper together with its problems, as an export holds it."""

    exam: Exam
    problems: tuple[Problem, ...]


def new_id() -> str:
    """Make an id for an event, unlike any other machine's, so that histories can be merged."""
    return os.urandom(12).hex()


def zoned(now: datetime) -> datetime:
    """Give a time its zone. One that has none is taken as local time."""
    return now if now.tzinfo else now.astimezone()
