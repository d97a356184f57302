"""All that the progress screen and `srmtutor stats` show. No built-in skill is parsed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from itertools import islice

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank, Entry
from srmtutor.study.exam.report import score_of
from srmtutor.study.learner.estimate import Estimate, estimate_score
from srmtutor.study.learner.memory import Memory, skill_memories
from srmtutor.study.learner.weights import skill_weights, topic_weights
from srmtutor.study.records import Attempt
from srmtutor.study.store.connection import Store
from srmtutor.study.store.exams import find_exams
from srmtutor.study.store.preferences import load_preferences
from srmtutor.study.store.suspensions import suspended

_MISTAKES_SHOWN = 10
_MOCKS_SHOWN = 50
_PACE_DAYS = 14


@dataclass(frozen=True)
class SkillProgress:
    """`mastery` is from 0 to 1. An unseen skill has no attempts and is never `due`."""

    id: str
    title: str
    on_exam: bool
    attempts: int
    mastery: float
    due: date | None


@dataclass(frozen=True)
class TopicProgress:
    """`mastery` averages the topic's exam skills, the unseen ones as 0."""

    id: str
    title: str
    weight: float
    mastery: float
    skills: tuple[SkillProgress, ...]


@dataclass(frozen=True)
class Day:
    day: date
    attempts: int
    correct: int


@dataclass(frozen=True)
class Mock:
    id: str
    day: date
    correct: int
    questions: int


@dataclass(frozen=True)
class FrequentMistake:
    """`drill` is the template or fact to practice, as a name for `problems.picking.resolve`."""

    say: str
    times: int
    skill_title: str
    drill: str


@dataclass(frozen=True)
class Progress:
    """`days` and `mocks` are oldest first. Attempts on suspended items are in no figure.

    `seconds_a_question` is over the last 14 days of study, and None until an answer is timed.
    """

    attempts: int
    correct: int
    estimate: Estimate
    seconds_a_question: float | None
    topics: tuple[TopicProgress, ...]
    days: tuple[Day, ...]
    mocks: tuple[Mock, ...]
    mistakes: tuple[FrequentMistake, ...]


def load_progress(store: Store, bank: Bank, now: datetime) -> Progress:
    with store.transaction(writes=False):
        tried, today = skill_memories(store, bank), now.toordinal()
        rows = store.run("SELECT day, attempts, correct, timed, seconds FROM days ORDER BY day")
        days = tuple(Day(date.fromordinal(row[0]), row[1], row[2]) for row in rows)
        timed = [row[3:] for row in rows if row[3]][-_PACE_DAYS:]
        answers, seconds = map(sum, zip((0, 0), *timed, strict=True))
        return Progress(
            attempts=sum(each.attempts for each in days),
            correct=sum(each.correct for each in days),
            estimate=estimate_score(skill_weights(bank), tried, today),
            seconds_a_question=seconds / answers if answers else None,
            topics=_topics(bank, tried, today, load_preferences(store).exam_date),
            days=days,
            mocks=_mocks(store),
            mistakes=tuple(islice(_mistakes(store, bank), _MISTAKES_SHOWN)),
        )


def _topics(
    bank: Bank, tried: Mapping[str, Memory], today: int, exam: date | None
) -> tuple[TopicProgress, ...]:
    on_exam, weights, topics = skill_weights(bank), topic_weights(bank), []
    for topic in bank.topics:
        skills = tuple(
            SkillProgress(
                id=entry.id,
                title=entry.title,
                on_exam=entry.id in on_exam,
                attempts=memory.answers if (memory := tried.get(entry.id)) else 0,
                mastery=memory.mastery(today) if memory else 0.0,
                due=date.fromordinal(memory.due(exam)) if memory else None,
            )
            for entry in bank.skills_under(topic.id)
        )
        averaged = [each for each in skills if each.on_exam] or skills
        mastery = sum(each.mastery for each in averaged) / len(averaged)
        name = str(topic.id)
        topics.append(TopicProgress(name, str(topic.title), weights.get(name, 0), mastery, skills))
    return tuple(topics)


def _mocks(store: Store) -> tuple[Mock, ...]:
    """An exam that was left wholly blank is no score."""
    barred = suspended(store)
    mocks = (
        Mock(exam.id, exam.finished.date(), score.correct, score.questions)
        for exam in reversed(find_exams(store, "mock AND finished", _MOCKS_SHOWN))
        if exam.finished and len(exam.blanks) < len(exam.responses)
        if (score := score_of(exam.responses, barred)).questions
    )
    return tuple(sorted(mocks, key=lambda each: each.day))


def _mistakes(store: Store, bank: Bank) -> Iterator[FrequentMistake]:
    """Those that can still be drilled, as last worded. For a fact, that is the true statement."""
    for name, times in store.run("SELECT id, times FROM mistakes ORDER BY times DESC, id"):
        ((text,),) = store.run(
            "SELECT attempt FROM attempts WHERE id ="
            " (SELECT id FROM summaries WHERE mistake = ? AND counted ORDER BY at DESC LIMIT 1)",
            name,
        )
        attempt = store.decode(text, Attempt)
        problem, mistake = attempt.problem, attempt.verdict.mistake
        say, skill = mistake.say if mistake else "", problem.skill
        for statement in problem.statements:
            if statement.fact == name:
                say, skill = f"The fact you missed: {statement.right}", statement.skill
        drill, entry = problem.recipe.template or name, bank.entries.get(skill)
        if entry and _still_holds(bank, entry, drill):
            yield FrequentMistake(say, times, entry.title, drill)


def _still_holds(bank: Bank, entry: Entry, item: str) -> bool:
    """The built-in files' ids are known without parsing them, but an own file's are not."""
    if entry.own:
        with suppress(TutorError):
            bank.skill(entry.id)
    return item in bank.ids()
