"""Printed papers: exams with no clock, whose letters are typed in afterward."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.model.problem import LETTERS, Problem
from srmtutor.study.exam import sitting
from srmtutor.study.records import Exam
from srmtutor.study.store import exams
from srmtutor.study.store.connection import Store

_BLANKS = "-–—−_?"
_MARK = re.compile(r"([0-9]{1,4})[\s.):=]*|([^\s,;.()/|])")


class AlreadyGradedError(TutorError):
    """The paper has its letters, and the caller did not ask to replace them."""


def find_paper(store: Store, name: str) -> Exam:
    """Find a printed paper by its id, typed in either case."""
    paper = exams.load_exam(store, "".join(name.split()).upper())
    if paper.deadline:
        raise TutorError(f"{paper.id} is a timed exam, not a printed paper.")
    return paper


def grade_paper(
    store: Store, name: str, letters: str, now: datetime, *, again: bool = False
) -> Exam:
    """Grade and record a paper. Letters that cannot be read leave it as it was.

    With `again`, the letters replace any earlier ones, and keep the date of the first grading.
    """
    with store.transaction():
        paper = find_paper(store, name)
        if paper.finished and not again:
            raise AlreadyGradedError(f"Paper {paper.id} was graded on {paper.finished:%Y-%m-%d}.")
        choices = read_letters(letters, exams.problems_of(store, paper))
        pairs = zip(paper.responses, choices, strict=True)
        responses = tuple(response.with_choice(choice, now) for response, choice in pairs)
        sitting.revise(store, paper, replace(paper, responses=responses))
        return sitting.finish(store, paper, now)


def write_letters(paper: Exam) -> str:
    """Write out a paper's letters as they could be typed, in groups of five."""
    marks = "".join(
        "-" if each.choice is None else LETTERS[each.choice] for each in paper.responses
    )
    return " ".join(marks[start : start + 5] for start in range(0, len(marks), 5))


def read_letters(text: str, problems: Sequence[Problem]) -> list[int | None]:
    """Read `ABD-E`, `a, b, d, -, e` or `1. A 2. B ...`, with a dash for a blank."""
    marks: list[str] = []
    for found in _MARK.finditer(unicodedata.normalize("NFKC", text).upper()):
        number, mark = found.groups()
        if mark and mark not in LETTERS + _BLANKS:
            raise TutorError(f"Answer {len(marks) + 1} is {mark!r}. Use A to E, or - for a blank.")
        if number and int(number) != len(marks) + 1:
            raise TutorError(
                f"Number {number} stands where answer {len(marks) + 1} should be. "
                "Give one letter for each question, or - for a blank."
            )
        if mark:
            marks.append(mark)
    if len(marks) != len(problems):
        raise TutorError(
            f"The paper has {len(problems)} questions, and that is {len(marks)} answers. "
            "Type - for a blank."
        )
    for place, (mark, problem) in enumerate(zip(marks, problems, strict=True), 1):
        if mark in LETTERS[len(problem.choices) :]:
            raise TutorError(f"Question {place} has no choice {mark}.")
    return [LETTERS.index(mark) if mark in LETTERS else None for mark in marks]
