"""The records that can be read from a progress file, and a count of those that cannot."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from msgspec import Struct

from srmtutor.study.backup.checks import Record, check
from srmtutor.study.records import Edit, Event, Exam, Moment, WholeExam
from srmtutor.study.store.file.salvage import Salvage
from srmtutor.study.store.ledger import TABLES

_NAMES = {
    "attempts": "Answers",
    "recalls": "Card ratings",
    "readings": "Visits to lessons",
    "exams": "Exams and papers",
    "edits": "Notes, flags and preferences",
}
_E = TypeVar("_E", bound=Event)


@dataclass(frozen=True)
class Loss:
    """How many records of one kind could not be read. If it is not `exact`, there may be more."""

    kind: str
    count: int
    exact: bool

    def __str__(self) -> str:
        if self.exact:
            return f"{self.kind}: {self.count:,}."
        if self.count:
            return f"{self.kind}: at least {self.count:,}."
        return f"{self.kind}: an unknown number."


class _Dated(Struct):
    at: Moment
    id: str


class Readable:
    """A file's records, a kind at a time. Those of a `suspect` file are checked as in an import."""

    def __init__(self, file: Salvage, *, suspect: bool) -> None:
        self._file = file
        self._suspect = suspect

    def events(self, kind: type[_E]) -> Iterator[_E]:
        """Yield the events of one kind, oldest first."""
        table = TABLES[kind]
        dated = ((self._file.record(table, row, _Dated), row) for row in self._file.rows(table))
        for _, _, row in sorted((each.at.timestamp(), each.id, row) for each, row in dated if each):
            event = self._file.record(table, row, kind)
            if event and self._passes(event, table):
                yield event

    def edits(self) -> list[Edit]:
        return [edit for edit in self._file.edits() if self._passes(edit, "edits")]

    def exams(self) -> Iterator[WholeExam]:
        """Yield each exam and paper with its problems."""
        for row in self._file.rows("exams"):
            exam = self._file.record("exams", row, Exam)
            problems = self._file.problems(exam.id) if exam else None
            if exam and problems and self._passes(whole := WholeExam(exam, problems), "exams"):
                yield whole

    def losses(self) -> tuple[Loss, ...]:
        """Count what could not be read, of all that has been asked for so far."""
        lost, uncounted = self._file.lost, self._file.uncounted
        return tuple(
            Loss(name, lost[table], exact=table not in uncounted)
            for table, name in _NAMES.items()
            if lost[table] or table in uncounted
        )

    def _passes(self, record: Record, table: str) -> bool:
        try:
            if self._suspect:
                check(record)
        except ValueError:
            self._file.lost[table] += 1
            return False
        return True
