"""Exporting progress to JSON or CSV, and merging an export in."""

import os
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from srmtutor import TutorError
from srmtutor.model.problem import Problem
from srmtutor.study.backup.exam_copies import merge_exam, superseded
from srmtutor.study.backup.spreadsheet import as_csv
from srmtutor.study.exam.sitting import record_answers
from srmtutor.study.paths import write_whole
from srmtutor.study.records import Attempt, Edit, Reading, Recall
from srmtutor.study.store import derived, exams, ledger
from srmtutor.study.store.connection import Store
from srmtutor.study.store.edits import merge_edit
from srmtutor.study.store.exams import Exam
from srmtutor.study.store.preferences import Preferences, as_document

FORMAT = "srmtutor-progress"
VERSION = 2


class _Heading(Struct, frozen=True):
    format: str
    version: int


class _Sat(Struct, frozen=True):
    exam: Exam
    problems: tuple[Problem, ...]

    def __post_init__(self) -> None:
        responses = self.exam.responses
        if len(responses) != len(self.problems) or self.exam.position >= len(responses):
            raise ValueError("An exam's answers do not match its problems")
        for response, problem in zip(responses, self.problems, strict=True):
            if response.key != problem.key or (response.choice or 0) >= len(problem.choices):
                raise ValueError("An exam's answer is not among its choices")


class _Export(_Heading, frozen=True):
    attempts: tuple[Attempt, ...]
    recalls: tuple[Recall, ...]
    edits: tuple[Edit, ...]
    exams: tuple[_Sat, ...]
    readings: tuple[Reading, ...] = ()


@dataclass(frozen=True)
class Imported:
    """How many of each were new, or newer."""

    attempts: int
    recalls: int
    edits: int
    exams: int


def export_progress(store: Store, path: Path, *, replace: bool = False) -> int:
    """Write everything to a .json file, or the attempts to a .csv file. Counts the attempts."""
    write = {".json": _as_json, ".csv": as_csv}.get(path.suffix.lower())
    if write is None:
        raise TutorError(f"{path} must end in .json (everything) or .csv (for a spreadsheet).")
    with store.transaction(writes=False):
        attempts = tuple(sorted(ledger.stored_attempts(store), key=_in_order))
        content = write(store, attempts)
    # Unlike Path.exists, this leaves a folder that cannot be read for the write to report.
    if os.path.exists(path) and not replace:  # noqa: PTH110
        raise TutorError(f"{path} already exists. Choose another name, or use --force.")
    write_whole(path, content)
    return len(attempts)


def import_progress(store: Store, path: Path) -> Imported:
    """Merge in a JSON export: all of it or none, and nothing twice."""
    export = _read(path)
    with store.transaction():
        changed = [edit for edit in export.edits if merge_edit(store, edit)]
        for edit in changed:
            if edit.subject == "suspension":
                derived.recount(store, edit.name)
        ledger.withdraw(store, (each.name for each in changed if each.subject == "withdrawal"))
        ledger.enter(store, export.readings)
        merged = sum(merge_exam(store, each.exam, each.problems) for each in export.exams)
        return Imported(
            attempts=_merge_attempts(store, export),
            recalls=ledger.enter(store, export.recalls),
            edits=len(changed),
            exams=merged,
        )


def _read(path: Path) -> _Export:
    refusal = f"{path} is not a whole JSON file from `srmtutor export FILE.json`"
    try:
        text = path.read_text(encoding="utf-8-sig")
        heading = msgspec.json.decode(text, type=_Heading)
    except OSError as error:
        raise TutorError(f"{path} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise TutorError(f"{refusal}: it is not saved as UTF-8.") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise TutorError(f"{refusal}: {error}.") from error
    if heading.format != FORMAT:
        raise TutorError(f"{refusal}.")
    if heading.version > VERSION:
        raise TutorError(f"{path} is from a newer srmtutor. Upgrade this one to import it.")
    try:
        export = msgspec.json.decode(text, type=_Export)
        chosen = {each.name: each.value for each in export.edits if each.subject == "preference"}
        msgspec.json.decode(as_document(chosen), type=Preferences)
    except (msgspec.DecodeError, RecursionError) as error:
        raise TutorError(f"{path} is damaged, so nothing was imported: {error}.") from error
    return export


def _merge_attempts(store: Store, export: _Export) -> int:
    """Once the exams are merged, leave out the answers that were changed, and add the changes."""
    pairs = ((each.exam, exams.load_exam(store, each.exam.id)) for each in export.exams)
    changed = [(copy, exam) for copy, exam in pairs if exam != copy]
    outdated = {name for copy, exam in changed for name in superseded(copy, exam)}
    added = ledger.enter(store, (each for each in export.attempts if each.id not in outdated))
    return added + sum(
        record_answers(store, each, each.finished) for _, each in changed if each.finished
    )


def _in_order(event: Attempt | Recall) -> tuple[datetime, str]:
    return event.at, event.id


def _as_json(store: Store, attempts: tuple[Attempt, ...]) -> bytes:
    sat = sorted(exams.find_exams(store, "TRUE"), key=lambda exam: (exam.started, exam.id))
    export = _Export(
        format=FORMAT,
        version=VERSION,
        attempts=attempts,
        recalls=tuple(sorted(ledger.stored_recalls(store), key=_in_order)),
        readings=tuple(ledger.stored(store, Reading)),
        edits=tuple(Edit(*row) for row in store.run("SELECT * FROM edits ORDER BY subject, name")),
        exams=tuple(_Sat(exam, exams.problems_of(store, exam)) for exam in sat),
    )
    return msgspec.json.encode(export)
