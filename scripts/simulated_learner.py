"""A made-up candidate who learns and forgets. It shares no model with fsrs or with the tutor.

Each template and fact has a chance of being known, which halves every half-life. Study closes
part of the gap to 1, and lengthens the half-life by more the more had been forgotten.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from random import Random

from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Template
from srmtutor.model.problem import Problem
from srmtutor.problems.names import items_of

# Learners are drawn evenly from these ranges.
GAIN = (0.4, 0.7)
HALF_LIFE = (10, 40)
PRIOR_KNOWLEDGE = (0.0, 0.1)
# As shares of the gain from working an item and reading its solution.
LESSON, SAME_SKILL = 0.8, 0.25
SPACING = 4.0
_HARDER = {1: 1.0, 2: 0.9, 3: 0.75}


@dataclass
class _Trace:
    gain: float
    half_life: float
    floor: float
    level: float = 0.0
    day: int = 0

    def retained(self, day: int) -> float:
        return 0.5 ** ((day - self.day) / self.half_life)

    def chance(self, day: int) -> float:
        return self.floor + (1 - self.floor) * self.level * self.retained(day)

    def study(self, day: int, share: float) -> None:
        retained = self.retained(day)
        if self.level:
            self.half_life *= 1 + SPACING * share * (1 - retained)
        self.level = self.level * retained + share * self.gain * (1 - self.level * retained)
        self.day = day


class Learner:
    def __init__(self, bank: Bank, seed: int) -> None:
        rng = Random(f"learner:{seed}")
        gain, half_life, floor = (rng.uniform(*each) for each in (GAIN, HALF_LIFE, PRIOR_KNOWLEDGE))
        self._traces: dict[str, _Trace] = {}
        self._skills: dict[str, list[str]] = {}
        for name in bank.entries:
            ease = rng.uniform(0.6, 1.4)
            self._skills[name] = [item.id for item in bank.skill(name).items]
            for item in bank.skill(name).items:
                harder = _HARDER[item.difficulty] if isinstance(item, Template) else 1.0
                self._traces[item.id] = _Trace(gain * ease * harder, half_life * ease, floor)

    def read_lesson(self, skill: str, day: int) -> None:
        self._study(self._skills[skill], day, LESSON)

    def read_solution(self, problem: Problem, day: int) -> None:
        items = items_of(problem.recipe)
        self._study(items, day, 1.0)
        others = (each for each in self._skills[problem.skill] if each not in items)
        self._study(others, day, SAME_SKILL)

    def read_card(self, card: str, day: int) -> float:
        """Returns the chance that the formula was remembered."""
        trace = self._traces[card.partition("/")[0]]
        chance = trace.chance(day)
        trace.study(day, SAME_SKILL)
        return chance

    def knows(self, item: str, day: int) -> float:
        return self._traces[item].chance(day)

    def chances(self, problem: Problem, day: int) -> list[float]:
        """The chance of picking each choice. What is not known is guessed."""
        count = len(problem.choices)
        if problem.recipe.template:
            known = self.knows(problem.recipe.template, day)
            return [(1 - known) / count + known * (n == problem.key) for n in range(count)]
        known = [self.knows(each.fact, day) for each in problem.statements]
        if problem.recipe.form in ("true", "false"):
            return _odd_one_out(known, problem.key)
        return _judged_one_by_one(known, problem)

    def _study(self, items: Iterable[str], day: int, share: float) -> None:
        for item in items:
            self._traces[item].study(day, share)


def _odd_one_out(known: list[float], key: int) -> list[float]:
    """Knowing the odd statement settles it; otherwise guess among those not known."""
    chances = [known[key] * (n == key) for n in range(len(known))]
    others = [n for n in range(len(known)) if n != key]
    for knows in product((True, False), repeat=len(others)):
        pairs = list(zip(others, knows, strict=True))
        chance = (1 - known[key]) * math.prod(known[n] if k else 1 - known[n] for n, k in pairs)
        left = [key, *(n for n, k in pairs if not k)]
        for n in left:
            chances[n] += chance / len(left)
    return chances


def _judged_one_by_one(known: list[float], problem: Problem) -> list[float]:
    """Toss a coin for each unknown statement. The last choice covers what the others do not."""
    listed = [
        math.prod(
            (1 - chance) / 2 if each.fact in choice.misjudged else (1 + chance) / 2
            for each, chance in zip(problem.statements, known, strict=True)
        )
        for choice in problem.choices[:-1]
    ]
    return [*listed, max(1 - sum(listed), 0.0)]
