"""The result of a finished exam or paper."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from srmtutor.checker.grading import grade_choice
from srmtutor.model.problem import Problem
from srmtutor.model.verdict import Verdict
from srmtutor.study.store.connection import Store
from srmtutor.study.store.exams import Exam, Response, problems_of
from srmtutor.study.store.suspensions import suspended


@dataclass(frozen=True)
class Score:
    correct: int
    questions: int


@dataclass(frozen=True)
class Marked:
    """A blank has no verdict. A question is not `counted` while one of its items is suspended."""

    problem: Problem
    response: Response
    verdict: Verdict | None
    counted: bool

    @property
    def correct(self) -> bool:
        return self.response.choice == self.response.key


@dataclass(frozen=True)
class Report:
    """`topics` is by title. `misses` names the templates and facts to practice, blanks included."""

    score: Score
    topics: dict[str, Score]
    questions: tuple[Marked, ...]
    seconds: float
    misses: tuple[str, ...]


def exam_report(store: Store, exam: Exam) -> Report:
    barred = suspended(store)
    marked = tuple(
        Marked(
            problem,
            response,
            None if response.choice is None else grade_choice(problem, response.choice),
            _counts(response, barred),
        )
        for problem, response in zip(problems_of(store, exam), exam.responses, strict=True)
    )
    topics: dict[str, list[Response]] = {}
    for each in marked:
        topics.setdefault(each.problem.topic_title, []).append(each.response)
    largest_first = sorted(topics, key=lambda title: (-len(topics[title]), title))
    missed = (each for each in marked if each.counted and not each.correct)
    return Report(
        score=score_of(exam.responses, barred),
        topics={title: score_of(topics[title], barred) for title in largest_first},
        questions=marked,
        seconds=sum(each.seconds for each in exam.responses),
        misses=tuple(dict.fromkeys(map(_to_practice, missed))),
    )


def score_of(responses: Iterable[Response], barred: Collection[str]) -> Score:
    """A blank is wrong, and a suspended question is left out."""
    counted = [each for each in responses if _counts(each, barred)]
    return Score(sum(each.choice == each.key for each in counted), len(counted))


def _counts(response: Response, barred: Collection[str]) -> bool:
    return not any(item in barred for item in response.items)


def _to_practice(marked: Marked) -> str:
    return ((marked.verdict and marked.verdict.misjudged) or marked.response.items)[0]
