"""Mock exams and printed papers, and how they are stored."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.model.problem import Problem
from srmtutor.problems.names import items_of
from srmtutor.study.levels import Level
from srmtutor.study.records import Moment, Seconds, zoned
from srmtutor.study.store.connection import Store, encode

SECONDS_A_QUESTION = 6 * 60
# No two of these are easily mistaken for each other on paper.
_ID_CHARACTERS = "34679ACDEFHJKMNPRTWXY"
_ID_LENGTH = 6
_LATEST_LISTED = 50
_Position = Annotated[int, Meta(ge=0)]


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
        """A change counts as the latest, even if the clock has been put back."""
        if choice == self.choice:
            return self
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

    def seconds_left(self, now: datetime) -> float:
        if self.deadline is None:
            return float("inf")
        stopped = self.finished or self.paused or now
        return max(self.deadline.timestamp() - stopped.timestamp(), 0.0)


def unfinished_exam(store: Store) -> Exam | None:
    """The latest exam left open, whose time may have run out since."""
    return next(iter(find_exams(store, "NOT paper AND NOT finished", 1)), None)


def finished_exams(store: Store) -> list[Exam]:
    """The latest exams and papers, newest first."""
    return find_exams(store, "finished", _LATEST_LISTED)


def load_exam(store: Store, exam: str) -> Exam:
    for (text,) in store.run("SELECT exam FROM exams WHERE id = ?", exam):
        return store.decode(text, Exam)
    raise TutorError(f"There is no exam or paper {exam[:20]!r}.")


def problems_of(store: Store, exam: Exam) -> tuple[Problem, ...]:
    ((text,),) = store.run("SELECT problems FROM exam_problems WHERE id = ?", exam.id)
    return store.decode(text, tuple[Problem, ...])


def new_exam(title: str, problems: Sequence[Problem], now: datetime, *, mock: bool) -> Exam:
    responses = tuple(
        Response(items_of(each.recipe), each.key) for each in problems if each.key is not None
    )
    if not problems or len(responses) < len(problems):
        raise TutorError("A paper needs questions, each with lettered choices.")
    name = "".join(secrets.choice(_ID_CHARACTERS) for _ in range(_ID_LENGTH))
    return Exam(name, title, zoned(now), zoned(now), responses, mock)


def save_exam(store: Store, exam: Exam, problems: Sequence[Problem] | None = None) -> Exam:
    """`problems` is for an exam that is not stored yet."""
    with store.transaction():
        if problems:
            store.run("INSERT INTO exam_problems VALUES (?, ?)", exam.id, encode(problems))
        store.run(
            "INSERT OR REPLACE INTO exams VALUES (?, ?, ?, ?, ?, ?)",
            exam.id,
            exam.started.timestamp(),
            exam.mock,
            exam.deadline is None,
            exam.finished is not None,
            encode(exam),
        )
    return exam


def find_exams(store: Store, where: str, limit: int = -1) -> list[Exam]:
    rows = store.run(
        f"SELECT exam FROM exams WHERE {where} ORDER BY started DESC, rowid DESC LIMIT ?", limit
    )
    return [store.decode(text, Exam) for (text,) in rows]
