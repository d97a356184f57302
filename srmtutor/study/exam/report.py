"""The result of a finished exam or paper."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from srmtutor.study.answered import Answered
from srmtutor.study.records import Exam, Response
from srmtutor.study.store.connection import Store
from srmtutor.study.store.edits import edited
from srmtutor.study.store.exams import attempts_of, problems_of
from srmtutor.study.store.suspensions import suspended


@dataclass(frozen=True)
class Score:
    correct: int
    questions: int


@dataclass(frozen=True)
class Report:
    """An exam's score, its score for each topic by title, its questions and the time spent."""

    score: Score
    topics: dict[str, Score]
    questions: tuple[Answered, ...]
    seconds: float


def exam_report(store: Store, exam: Exam) -> Report:
    """Mark a finished exam, with the suspensions, flags and notes that hold now.

    A blank has no attempt to take a note, and keeps the flag that it had in the exam.
    """
    left_out = suspended(store)
    flags = edited(store, "flag")
    notes = edited(store, "note")
    problems = problems_of(store, exam)
    attempts = attempts_of(exam, problems, exam.finished or exam.changed)
    questions = []
    topics: dict[str, list[Response]] = {}
    for problem, response, attempt in zip(problems, exam.responses, attempts, strict=True):
        topics.setdefault(problem.topic_title, []).append(response)
        questions.append(
            Answered(
                problem,
                attempt,
                by_letter=True,
                saved=attempt is not None,
                flagged=attempt.id in flags if attempt else response.flagged,
                note=notes.get(attempt.id, "") if attempt else "",
                suspended=_is_suspended(response, left_out),
            )
        )
    largest_first = sorted(topics, key=lambda title: (-len(topics[title]), title))
    return Report(
        score=score_of(exam.responses, left_out),
        topics={title: score_of(topics[title], left_out) for title in largest_first},
        questions=tuple(questions),
        seconds=sum(each.seconds for each in exam.responses),
    )


def score_of(responses: Iterable[Response], suspended: Collection[str]) -> Score:
    """Count the right answers. A blank is wrong, and a suspended question is left out."""
    marks = [each.choice == each.key for each in responses if not _is_suspended(each, suspended)]
    return Score(marks.count(True), len(marks))


def _is_suspended(response: Response, suspended: Collection[str]) -> bool:
    return any(item in suspended for item in response.items)
