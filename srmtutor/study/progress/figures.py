"""All that the progress screen and `srmtutor stats` show. No built-in skill is parsed."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import islice

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.study.days import study_date
from srmtutor.study.exam.report import score_of
from srmtutor.study.learner.estimate import Estimate, estimate_score, mastery_of
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.progress.standing import (
    TopicStanding,
    UnitStanding,
    topic_standings,
    unit_standings,
)
from srmtutor.study.records import Response
from srmtutor.study.store.connection import Store
from srmtutor.study.store.exams import latest_mocks
from srmtutor.study.store.history import load_attempt
from srmtutor.study.store.tallies import DayTally, day_tallies, mistake_tallies

_MISTAKES_SHOWN = 10
_MOCKS_SHOWN = 50
_PACE_DAYS = 14


@dataclass(frozen=True)
class Day:
    day: date
    attempts: int
    correct: int


@dataclass(frozen=True)
class PastEstimate:
    day: date
    expected: float


@dataclass(frozen=True)
class Mock:
    """A finished mock exam. Of its `blanks`, those `unseen` were never displayed."""

    id: str
    day: date
    correct: int
    questions: int
    level: str
    blanks: int
    unseen: int


@dataclass(frozen=True)
class FrequentMistake:
    """A mistake that keeps coming back. `drill` is the id of the template or fact to practice."""

    say: str
    times: int
    skill_title: str
    drill: str


@dataclass(frozen=True)
class Progress:
    """A learner's figures. Lists by day are oldest first, and suspended items are in no figure.

    `concepts` and `calculations` are the mastery of those two sides of the exam. `history` has the
    days on which there was enough evidence for a score. `seconds_a_question` is over the last 14
    days of study, and None until an exam-style question has been timed.
    """

    attempts: int
    correct: int
    estimate: Estimate
    target: float | None
    concepts: float
    calculations: float
    seconds_a_question: float | None
    topics: tuple[TopicStanding, ...]
    units: tuple[UnitStanding, ...]
    history: tuple[PastEstimate, ...]
    days: tuple[Day, ...]
    mocks: tuple[Mock, ...]
    mistakes: tuple[FrequentMistake, ...]


def load_progress(bank: Bank, logbook: Logbook) -> Progress:
    """Gather the figures. This raises a StoreError if the file cannot be read."""
    store = logbook.store
    now = logbook.now()
    days = day_tallies(store)
    tracker = logbook.tracker(bank)
    knowledge = tracker.knowledge(now)
    target = logbook.preferences().target
    estimate = estimate_score(knowledge)
    estimates = tracker.past_estimates(now) | {knowledge.day: estimate}
    return Progress(
        attempts=sum(each.attempts for each in days),
        correct=sum(each.correct for each in days),
        estimate=estimate,
        target=target / 100 if target else None,
        concepts=mastery_of(knowledge, bank.entries, "concept"),
        calculations=mastery_of(knowledge, bank.entries, "calculation"),
        seconds_a_question=_pace(days),
        topics=topic_standings(bank, knowledge),
        units=unit_standings(bank, knowledge),
        history=tuple(
            PastEstimate(date.fromordinal(day), each.expected)
            for day, each in estimates.items()
            if each.enough
        ),
        days=tuple(Day(each.day, each.attempts, each.correct) for each in days),
        mocks=_mocks(logbook),
        mistakes=tuple(islice(_mistakes(store, bank), _MISTAKES_SHOWN)),
    )


def _pace(days: Sequence[DayTally]) -> float | None:
    lately = [each for each in days if each.timed][-_PACE_DAYS:]
    answers = sum(each.timed for each in lately)
    return sum(each.seconds for each in lately) / answers if answers else None


def _mocks(logbook: Logbook) -> tuple[Mock, ...]:
    """Score the finished mock exams. One that was left wholly blank is no score."""
    suspended = logbook.suspended()
    mocks = []
    for exam in reversed(latest_mocks(logbook.store, _MOCKS_SHOWN)):
        score = score_of(exam.responses, suspended)
        if exam.finished and len(exam.blanks) < len(exam.responses) and score.questions:
            day = study_date(exam.finished)
            blanks = [each for each in exam.responses if each.choice is None]
            mocks.append(
                Mock(
                    id=exam.id,
                    day=day,
                    correct=score.correct,
                    questions=score.questions,
                    level=exam.level or "exam",
                    blanks=_counted(blanks, suspended),
                    unseen=_counted(filter(exam.never_showed, blanks), suspended),
                )
            )
    return tuple(sorted(mocks, key=lambda each: each.day))


def _counted(responses: Iterable[Response], suspended: Collection[str]) -> int:
    return score_of(responses, suspended).questions


def _mistakes(store: Store, bank: Bank) -> Iterator[FrequentMistake]:
    """Give those that can still be drilled, as last worded. For a fact, that is its true form."""
    tallies = mistake_tallies(store)
    in_bank = _ids_in(bank) if tallies else set()
    for name, times, latest in tallies:
        attempt = load_attempt(store, latest)
        problem, mistake = attempt.problem, attempt.verdict.mistake
        say = mistake.say if mistake else ""
        skill = problem.skill
        for statement in problem.statements:
            if statement.fact == name:
                say, skill = f"The fact you missed: {statement.right}", statement.skill
        drill = problem.recipe.template or name
        entry = bank.entries.get(skill)
        if entry and drill in in_bank:
            yield FrequentMistake(say, times, entry.title, drill)


def _ids_in(bank: Bank) -> set[str]:
    """Collect the ids of all templates and facts. Only an own file must be parsed for its ids."""
    for entry in bank.entries.values():
        if entry.own:
            with suppress(TutorError):
                bank.skill(entry.id)
    return bank.ids()
