"""The answers as CSV, in a form that a spreadsheet leaves as it is."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator

from srmtutor.checker.grading import key_sentence
from srmtutor.study.records import Attempt, Edit

_COLUMNS = (
    *("time", "topic", "skill", "code", "correct", "typed", "key", "mistake", "seconds"),
    *("hinted", "guided", "guessed", "exam", "flagged", "note"),
)
_PLAIN_NUMBER = re.compile(r"-?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)")
# A spreadsheet keeps this many significant digits of a number.
_DIGITS_KEPT = 15
_STARTS_OF_A_FORMULA = ("=", "+", "-", "@")
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
# What a spreadsheet takes for a date, a time, a percent, money, a truth value or an error.
_RETYPED = re.compile(
    rf"(?=.*[0-9])(?>{_MONTH}|[ap]m?|[-+0-9\s.,/:%()$€£¥e])+|true|false|#[a-z/0]+[!?]?",
    re.IGNORECASE | re.DOTALL,
)


def as_csv(attempts: Iterable[Attempt], edits: Iterable[Edit]) -> Iterator[bytes]:
    """Write a heading and a row for each answer, piece by piece."""
    values = {(edit.subject, edit.name): edit.value for edit in edits}
    # Excel takes a file for UTF-8 only if it starts with a byte order mark.
    yield codecs.BOM_UTF8 + _line(_COLUMNS)
    for each in attempts:
        problem, mistake = each.problem, each.verdict.mistake
        yield _line(
            (
                f"{each.at:%Y-%m-%d %H:%M:%S}",
                *map(guarded, (problem.topic, problem.skill, problem.code)),
                _one_if(each.correct),
                guarded(each.typed),
                key_sentence(problem, letters=each.verdict.choice is not None),
                guarded(mistake.say if mistake else ""),
                round(each.seconds),
                *map(_one_if, (each.hinted, each.guided, each.guessed)),
                guarded(each.exam or ""),
                _one_if(bool(values.get(("flag", each.id)))),
                guarded(values.get(("note", each.id), "")),
            )
        )


def guarded(cell: str) -> str:
    """Put an apostrophe before what a spreadsheet would run, like `=1+1`, or retype, like `3/4`."""
    if _PLAIN_NUMBER.fullmatch(cell) and len(re.sub(r"\D", "", cell).lstrip("0")) <= _DIGITS_KEPT:
        return cell
    seen = unicodedata.normalize("NFKC", cell).strip()
    if seen.startswith(_STARTS_OF_A_FORMULA) or _RETYPED.fullmatch(seen):
        return f"'{cell}"
    return cell


def _one_if(is_so: bool) -> int:
    return 1 if is_so else 0


def _line(cells: Iterable[object]) -> bytes:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue().encode()
