"""Ninety days of study: the calendar that every arm shares, and the true score day by day."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from random import Random
from typing import NamedTuple, Protocol

from scripts.simulation.candidate.learner import Learner, Paper

DAYS = 90
START = datetime(2027, 1, 4, 19, tzinfo=UTC)
EXAM_DATE = (START + timedelta(DAYS)).date()
MINUTES_A_DAY = (30, 45, 60)
DAYS_SKIPPED = 0.15
# The true score is taken over this many mock exams.
MOCKS = 60
TEN_POINTS = 0.1


@dataclass(frozen=True)
class Calendar:
    minutes_a_day: int
    days_off: frozenset[int]


class Arm(Protocol):
    """One learner's way of studying."""

    def study(self, day: int) -> Iterator[float]:
        """Have the learner do one thing after another, and yield the minutes that each took.

        The caller stops asking when the day's minutes are used.
        """


class Morning(NamedTuple):
    """The minutes studied before a day, and the true score as it starts."""

    minutes: float
    score: float


# It starts an arm for a learner.
Start = Callable[[Learner, Calendar], Arm]


def calendar_of(learner: Learner) -> Calendar:
    """Choose the learner's daily minutes and days off, which include one whole week."""
    rng = Random(f"{learner.name}:calendar")
    holiday = rng.randrange(20, 70)
    skipped = {day for day in range(1, DAYS) if rng.random() < DAYS_SKIPPED}
    return Calendar(rng.choice(MINUTES_A_DAY), frozenset({*skipped, *range(holiday, holiday + 7)}))


def mornings(learner: Learner, arm: Arm, calendar: Calendar, paper: Paper) -> Iterator[Morning]:
    """Study day by day, and yield each morning from day 0 to the exam's.

    Minutes run over on one day come off the next, so that every arm gets the same time.
    """
    allowed = spent = 0.0
    for day in range(DAYS):
        yield Morning(spent, learner.true_score(paper, day))
        if day not in calendar.days_off:
            allowed += calendar.minutes_a_day
            for minutes in arm.study(day):
                spent += minutes
                if spent >= allowed:
                    break
    yield Morning(spent, learner.true_score(paper, DAYS))


def follow(learner: Learner, start: Start, paper: Paper, gain: float | None) -> list[Morning]:
    """Follow a learner to the exam, or until their score has risen by `gain`."""
    calendar = calendar_of(learner)
    seen: list[Morning] = []
    for morning in mornings(learner, start(learner, calendar), calendar, paper):
        seen.append(morning)
        if gain is not None and morning.score >= seen[0].score + gain:
            break
    return seen


def minutes_to_gain(seen: list[Morning], gain: float) -> float | None:
    """Find the minutes studied when the score first rose by `gain`, or None if it never did.

    They are interpolated within the day.
    """
    goal = seen[0].score + gain
    for before, after in pairwise(seen):
        if after.score >= goal:
            share = (goal - before.score) / (after.score - before.score)
            return before.minutes + share * (after.minutes - before.minutes)
    return None
