"""The answers as CSV, in a form that a spreadsheet leaves as it is."""

import csv
import io
from collections.abc import Iterable

from srmtutor.checker.grading import key_sentence
from srmtutor.study.records import Attempt
from srmtutor.study.store.connection import Store
from srmtutor.study.store.edits import edited

_COLUMNS = (
    *("time", "topic", "skill", "code", "correct", "typed", "key", "mistake", "seconds"),
    *("hinted", "guided", "guessed", "exam", "flagged", "note"),
)


def as_csv(store: Store, attempts: Iterable[Attempt]) -> bytes:
    notes, flags, sheet = edited(store, "note"), edited(store, "flag"), io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(_COLUMNS)
    for each in attempts:
        problem, mistake = each.problem, each.verdict.mistake
        writer.writerow(
            (
                f"{each.at:%Y-%m-%d %H:%M:%S}",
                *map(_inert, (problem.topic, problem.skill, problem.code)),
                int(each.correct),
                _as_text(each.typed),
                key_sentence(problem, letters=each.verdict.choice is not None),
                _inert(mistake.say if mistake else ""),
                round(each.seconds),
                *map(int, (each.hinted, each.guided, each.guessed)),
                _as_text(each.exam or ""),
                int(each.id in flags),
                _as_text(notes.get(each.id, "")),
            )
        )
    # Excel takes a file for UTF-8 only if it starts with a byte order mark.
    return sheet.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from running `=1+1`, or making a date of `3/4`."""
    return cell and f"'{cell}"


def _inert(cell: str) -> str:
    return cell if cell[:1].isalpha() else _as_text(cell)
