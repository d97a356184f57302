"""The check-up: the few questions that say most about the score and where the weak spots are."""

from collections.abc import Iterator

import numpy as np

from srmtutor.bank.catalog import Bank
from srmtutor.stats import Array
from srmtutor.study.learner.estimate import GUESS, estimate_score, shares_of
from srmtutor.study.learner.gains import doubt_removed
from srmtutor.study.learner.knowledge import Knowledge
from srmtutor.study.learner.weights import skill_weights
from srmtutor.study.practice.choosing import Chooser
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.practice.scope import Scope
from srmtutor.study.practice.steps import Ask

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


class CheckUp(Iterator[Ask]):
    """Gives questions for up to 25 minutes, both by the clock and at their usual lengths.

    Every answer counts at once, so one that is left half done loses nothing, and another goes on
    from what is known by then.
    """

    def __init__(self, bank: Bank, logbook: Logbook, seed: int) -> None:
        self._logbook = logbook
        self._chooser = Chooser(bank, Scope(tuple(skill_weights(bank))), seed)
        self._started = logbook.now()
        self._asked = 0
        self._usual_minutes = 0.0
        self._parts = _parts(logbook.knowledge(bank))

    @property
    def minutes_used(self) -> float:
        by_the_clock = (self._logbook.now() - self._started).total_seconds() / 60
        return max(self._usual_minutes, by_the_clock + _SPARE_MINUTES)

    def __next__(self) -> Ask:
        knowledge, left = self._logbook.knowledge(self._chooser.bank), MINUTES - self.minutes_used
        if left < _STATEMENT_MINUTES or self._is_clear(knowledge):
            raise StopIteration
        calculations = knowledge.curriculum.calculations
        suspended = self._logbook.suspended()
        turns = [(~calculations, 0.5, _STATEMENT_MINUTES)]
        if self._asked in _CALCULATIONS_AT and left >= 2 * _CALCULATION_MINUTES:
            turns.insert(0, (calculations, GUESS, _CALCULATION_MINUTES))
        for cells, guess, minutes in turns:
            worth = doubt_removed(knowledge, self._parts, guess) * cells
            if recipe := self._chooser.choose(knowledge, worth, suspended, "quick", repeats=False):
                self._asked += 1
                self._usual_minutes += minutes if recipe.template is None else _CALCULATION_MINUTES
                return Ask(recipe, "Check-up")
        raise StopIteration

    def _is_clear(self, knowledge: Knowledge) -> bool:
        score = estimate_score(knowledge)
        is_past_calculations = self._asked > _CALCULATIONS_AT[-1]
        return is_past_calculations and (score.high < _CLEARLY_NEW or score.low > _CLEARLY_READY)


def _parts(knowledge: Knowledge) -> Array:
    """Weigh the cells into the figures that the check-up reports: the score, topics and units."""
    skills = [each for each in knowledge.curriculum.skills if each.weight]
    rows = [shares_of(knowledge, (each.id for each in skills))]
    for field, matters in (("topic", _FOR_A_TOPIC), ("unit", _FOR_A_UNIT)):
        for name in dict.fromkeys(getattr(each, field) for each in skills):
            members = (each.id for each in skills if getattr(each, field) == name)
            rows.append(np.sqrt(matters) * shares_of(knowledge, members))
    return np.array(rows)
