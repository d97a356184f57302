"""The check-up: the few questions that say most about the score and where the weak spots are."""

import math
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from typing import Annotated

import msgspec
import numpy as np

from srmtutor.bank.catalog import Bank
from srmtutor.stats import Array
from srmtutor.study.learner.estimate import GUESS, estimate_score, shares_of
from srmtutor.study.learner.gains import doubt_removed
from srmtutor.study.learner.knowledge import Knowledge
from srmtutor.study.learner.weights import skill_weights
from srmtutor.study.practice.activities import Ask
from srmtutor.study.practice.choosing import Chooser
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.practice.scope import Scope
from srmtutor.study.records import Moment
from srmtutor.study.store.connection import StoreError
from srmtutor.study.store.edits import save_edit

MINUTES = 25
RULES = Rules(length=None, feedback_at_end=True, purpose="checkup")
_STATEMENT_MINUTES, _CALCULATION_MINUTES = 0.25, 2.5
# The calculations come after this many questions each, once there is something to aim them by.
_CALCULATIONS_AT = (20, 40)
# By the clock it stops this much early, so that a slow last answer still ends in time.
_SPARE_MINUTES = 1.0
# Once the whole interval lies below the one or above the other, more questions would tell little.
_CLEARLY_NEW, _CLEARLY_READY = 0.4, 0.85
# How much the doubt in each topic and in each unit matters, beside the doubt in the score.
_FOR_A_TOPIC, _FOR_A_UNIT = 0.25, 0.02
# One that was left for longer than this starts afresh, since the learner has moved on.
_KEPT_FOR = timedelta(days=7)
# With its space, this can be no lesson's id.
_BOOKMARK = "the check-up"

_Minutes = Annotated[float, msgspec.Meta(ge=0, le=1000)]


class _Bookmark(msgspec.Struct, frozen=True):
    """How far an unfinished check-up had got when it was left."""

    at: Moment
    answered: Annotated[int, msgspec.Meta(ge=0)] = 0
    usual_minutes: _Minutes = 0.0
    clock_minutes: _Minutes = 0.0


class CheckUp(Iterator[Ask]):
    """Gives questions for up to 25 minutes, both by the clock and at their usual lengths.

    Every answer counts at once, so one that is left half done loses nothing, and the next has only
    the minutes that were left. `answered_before` counts the questions of those earlier sittings.
    """

    def __init__(self, bank: Bank, logbook: Logbook, seed: int) -> None:
        self._logbook = logbook
        self._chooser = Chooser(bank, Scope(tuple(skill_weights(bank))), seed)
        left_at = _load_bookmark(logbook) or _Bookmark(logbook.now())
        self._started = logbook.now() - timedelta(minutes=left_at.clock_minutes)
        self._asked = self.answered_before = left_at.answered
        self._usual_minutes = left_at.usual_minutes
        self._parts = _parts(logbook.knowledge(bank))
        # What was asked earlier today would test memory of the question, and not the skill.
        self._met_today = {item for each in logbook.today() for item in each.items}

    @property
    def share_done(self) -> float:
        by_the_clock = self._clock_minutes / (MINUTES - _SPARE_MINUTES)
        return min(max(self._usual_minutes / MINUTES, by_the_clock), 1.0)

    @property
    def _clock_minutes(self) -> float:
        return max((self._logbook.now() - self._started).total_seconds() / 60, 0.0)

    def __next__(self) -> Ask:
        so_far = _Bookmark(
            self._logbook.now(), self._asked, self._usual_minutes, self._clock_minutes
        )
        ask = self._choose(_minutes_left(so_far))
        if so_far.answered:
            _save_bookmark(self._logbook, so_far if ask else None)
        if ask is None:
            raise StopIteration
        return ask

    def _choose(self, left: float) -> Ask | None:
        """Give the question that tells most, or None once the minutes `left` would add little."""
        knowledge = self._logbook.knowledge(self._chooser.bank)
        if left < _STATEMENT_MINUTES or self._is_clear(knowledge):
            return None
        calculations = knowledge.curriculum.calculations
        left_out = self._logbook.suspended() | self._met_today
        turns = [(~calculations, 0.5, _STATEMENT_MINUTES)]
        if self._asked in _CALCULATIONS_AT and left >= 2 * _CALCULATION_MINUTES:
            turns.insert(0, (calculations, GUESS, _CALCULATION_MINUTES))
        for cells, guess, minutes in turns:
            worth = np.where(cells, doubt_removed(knowledge, self._parts, guess), 0.0)
            if recipe := self._chooser.choose(knowledge, worth, left_out, "quick", repeats=False):
                self._asked += 1
                self._usual_minutes += minutes if recipe.template is None else _CALCULATION_MINUTES
                return Ask(recipe, "Check-up")
        return None

    def _is_clear(self, knowledge: Knowledge) -> bool:
        score = estimate_score(knowledge)
        is_past_calculations = self._asked > _CALCULATIONS_AT[-1]
        return is_past_calculations and (score.high < _CLEARLY_NEW or score.low > _CLEARLY_READY)


def minutes_to_finish(logbook: Logbook) -> int | None:
    """Give the most that a check-up left half done still takes, or None if there is none."""
    left_at = _load_bookmark(logbook)
    return math.ceil(_minutes_left(left_at)) if left_at else None


def _minutes_left(so_far: _Bookmark) -> float:
    return MINUTES - max(so_far.usual_minutes, so_far.clock_minutes + _SPARE_MINUTES)


def _load_bookmark(logbook: Logbook) -> _Bookmark | None:
    try:
        left_at = msgspec.json.decode(logbook.bookmarks().get(_BOOKMARK, ""), type=_Bookmark)
    except msgspec.DecodeError:
        return None
    return left_at if abs(logbook.now() - left_at.at) <= _KEPT_FOR else None


def _save_bookmark(logbook: Logbook, so_far: _Bookmark | None) -> None:
    """Save the place, or clear it. The answers are safe without it, so a failure stops nothing."""
    saved = msgspec.json.encode(so_far).decode() if so_far else ""
    with suppress(StoreError):
        save_edit(logbook.store, "bookmark", _BOOKMARK, saved, logbook.now())


def _parts(knowledge: Knowledge) -> Array:
    """Weigh the cells into the figures that the check-up reports: the score, topics and units."""
    skills = [each for each in knowledge.curriculum.skills if each.weight]
    rows = [shares_of(knowledge, (each.id for each in skills))]
    for field, matters in (("topic", _FOR_A_TOPIC), ("unit", _FOR_A_UNIT)):
        for name in dict.fromkeys(getattr(each, field) for each in skills):
            members = (each.id for each in skills if getattr(each, field) == name)
            rows.append(np.sqrt(matters) * shares_of(knowledge, members))
    return np.array(rows)
