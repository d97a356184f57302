"""Storing mock exams and printed papers, with the attempts that their answers make."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta

from srmtutor import TutorError
from srmtutor.checker.grading import grade_choice
from srmtutor.model.problem import LETTERS, Problem
from srmtutor.problems.names import items_of
from srmtutor.study.learner.evidence import as_one_paper, blank_of, observation_of
from srmtutor.study.records import Attempt, Exam, Response, zoned
from srmtutor.study.store import derived
from srmtutor.study.store.file.database import Database
from srmtutor.study.store.file.packing import pack

# No two of these are easily mistaken for each other on paper.
_ID_CHARACTERS = "34679ACDEFHJKMNPRTWXY"
_ID_LENGTH = 6
_LATEST_LISTED = 50


def unfinished_exam(store: Database) -> Exam | None:
    """Return the latest exam left open, whose time may have run out since."""
    return next(iter(_find_exams(store, "NOT paper AND NOT finished", 1)), None)


def finished_exams(store: Database) -> list[Exam]:
    """List the latest finished exams and papers, newest first."""
    return _find_exams(store, "finished", _LATEST_LISTED)


def latest_mocks(store: Database, limit: int) -> list[Exam]:
    """List the latest mock exams, on screen or on paper, finished or not, newest first."""
    return _find_exams(store, "mock", limit)


def ungraded_papers(store: Database) -> list[Exam]:
    """List the papers that wait for their letters, newest first."""
    return _find_exams(store, "paper AND NOT finished")


def graded_papers(store: Database) -> list[Exam]:
    """List the latest papers that were graded, newest first."""
    return _find_exams(store, "paper AND finished", _LATEST_LISTED)


def stored_exam(store: Database, exam: str) -> Exam | None:
    """Return the exam or paper with this id, if there is one."""
    rows = store.run("SELECT exam FROM exams WHERE id = ?", exam)
    return store.decode(rows[0][0], Exam) if rows else None


def load_exam(store: Database, exam: str) -> Exam:
    """Return the exam or paper with this id, which must be stored."""
    if found := stored_exam(store, exam):
        return found
    raise TutorError(f"There is no exam or paper {exam[:20]!r}.")


def problems_of(store: Database, exam: Exam) -> tuple[Problem, ...]:
    ((text,),) = store.run("SELECT problems FROM exam_problems WHERE id = ?", exam.id)
    return store.decode(text, tuple[Problem, ...])


def new_exam(title: str, problems: Sequence[Problem], now: datetime, *, mock: bool) -> Exam:
    """Make an exam or a paper with a new id and no answers. It has no clock, and is not stored."""
    responses = tuple(
        Response(items_of(each.recipe), each.key) for each in problems if each.key is not None
    )
    if not problems or len(responses) < len(problems):
        raise TutorError("A paper needs questions, each with lettered choices.")
    name = "".join(secrets.choice(_ID_CHARACTERS) for _ in range(_ID_LENGTH))
    return Exam(name, title, zoned(now), zoned(now), responses, mock)


def save_exam(store: Database, exam: Exam, problems: Sequence[Problem] | None = None) -> Exam:
    """Store an exam as it now stands. `problems` is for one that is not stored yet."""
    with store.transaction():
        if problems:
            store.run("INSERT INTO exam_problems VALUES (?, ?)", exam.id, pack(problems))
        store.run(
            "INSERT OR REPLACE INTO exams VALUES (?, ?, ?, ?, ?, ?)",
            exam.id,
            exam.started.timestamp(),
            exam.mock,
            exam.deadline is None,
            exam.finished is not None,
            pack(exam),
        )
        observe_exam(store, exam)
    return exam


def attempt_id(exam: Exam, place: int) -> str:
    """Name the attempt at one of an exam's questions, in the same way on any machine."""
    return f"{exam.id}/{place + 1}"


def attempts_of(exam: Exam, problems: Sequence[Problem], ended: datetime) -> list[Attempt | None]:
    """Grade each of an exam's answers as an attempt, with None for a blank."""
    attempts: list[Attempt | None] = []
    for place, (problem, response) in enumerate(zip(problems, exam.responses, strict=True)):
        if response.choice is None:
            attempts.append(None)
            continue
        # The times keep the questions in order.
        name = attempt_id(exam, place)
        at = ended + timedelta(milliseconds=place)
        typed = LETTERS[response.choice]
        verdict = grade_choice(problem, response.choice)
        attempts.append(Attempt(name, at, problem, typed, verdict, response.seconds, exam=exam.id))
    return attempts


def observe_exam(store: Database, exam: Exam) -> None:
    """Tell the learner model of a finished exam's answers and blanks.

    A blank on screen says something only if its question was displayed.
    """
    if exam.finished is None:
        return
    problems = problems_of(store, exam)
    seen = []
    for place, attempt in enumerate(attempts_of(exam, problems, exam.finished)):
        seconds = exam.responses[place].seconds
        if attempt:
            seen.append(observation_of(attempt))
        elif not exam.never_showed(exam.responses[place]):
            seen.append(blank_of(attempt_id(exam, place), exam.finished, problems[place], seconds))
    derived.set_exam(store, exam.id, as_one_paper(seen))


def problem_at(store: Database, attempt: str) -> Problem | None:
    """Find the exam question that has this attempt's id, whether or not it was answered."""
    name, _, number = attempt.rpartition("/")
    exam = stored_exam(store, name)
    return problems_of(store, exam)[int(number) - 1] if exam else None


def every_finished_exam(store: Database) -> list[Exam]:
    return _find_exams(store, "finished")


def delete_exam(store: Database, exam: Exam) -> None:
    with store.transaction():
        store.run("DELETE FROM exams WHERE id = ?", exam.id)
        store.run("DELETE FROM exam_problems WHERE id = ?", exam.id)


def _find_exams(store: Database, where: str, limit: int = -1) -> list[Exam]:
    rows = store.run(
        f"SELECT exam FROM exams WHERE {where} ORDER BY started DESC, rowid DESC LIMIT ?", limit
    )
    return [store.decode(text, Exam) for (text,) in rows]
