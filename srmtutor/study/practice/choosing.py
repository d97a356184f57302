"""The one rule for what to ask next, which Today, the check-up and practice by name all use.

The cell that is worth most goes first. Within it a miss comes back first, then what is unseen,
then what was seen longest ago. Nothing is repeated in a sitting while anything else is left.
"""

from collections import Counter
from collections.abc import Callable, Collection
from random import Random
from typing import Literal

import numpy as np

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Fact, Template
from srmtutor.model.recipe import Recipe
from srmtutor.problems.names import items_of, statement_recipe
from srmtutor.stats import Array
from srmtutor.study.learner.estimate import cell_mastery
from srmtutor.study.learner.knowledge import Knowledge
from srmtutor.study.practice.scope import Item, Scope, difficulty_of, side_of
from srmtutor.study.seeds import seed_from

# "quick" asks a fact as one true-or-false statement, and never a template in place of one.
Style = Literal["exam", "quick"]
# The mastery from which templates of difficulty 2, and then 3, are let in.
_STEPS_UP = (0.3, 0.65)
# Worths this near each other, as a ratio's logarithm, may change places, so that seeds differ.
_SHUFFLE = 0.1


class Chooser:
    """Chooses one sitting's questions, and remembers what it has asked.

    `is_early` tells an item that the learner is not ready for. Such items wait while others last.
    Templates are chosen at the learner's level of difficulty, or at `lowest_level` if it is higher.
    """

    def __init__(
        self,
        bank: Bank,
        scope: Scope,
        seed: int,
        is_early: Callable[[Item, Knowledge], bool] = lambda item, knowledge: False,
        lowest_level: int = 1,
    ) -> None:
        self.scope = scope
        self.bank = bank
        self._is_early = is_early
        self._lowest_level = lowest_level
        self._rng = Random(seed)
        self._times_asked: Counter[str] = Counter()
        self._faulty: set[str] = set()
        self.skills_asked: Counter[str] = Counter()

    def choose(
        self,
        knowledge: Knowledge,
        worth: Array,
        suspended: Collection[str],
        style: Style = "exam",
        *,
        repeats: bool = True,
    ) -> Recipe | None:
        """Choose a question from the cells that are worth anything, or None if they have none.

        Without `repeats` it also gives None in place of a question that is stale or early. A
        faulty skill file raises a TutorError once, and is left out from then on.
        """
        shuffle = np.random.default_rng(self._rng.getrandbits(32)).normal(0, _SHUFFLE, len(worth))
        fallback: list[Item] = []
        for place in np.argsort(-worth * np.exp(shuffle))[: np.count_nonzero(worth)]:
            items = self._in_order(knowledge, place, suspended, style)
            if not items:
                continue
            staleness = self._staleness(items[0], knowledge)
            if not any(staleness):
                return self._recipe(items, knowledge, suspended, style)
            if not fallback or staleness < self._staleness(fallback[0], knowledge):
                fallback = items
        return self._recipe(fallback, knowledge, suspended, style) if fallback and repeats else None

    def note(self, recipe: Recipe) -> Recipe:
        """Count a recipe as asked in this sitting, and give it back."""
        items = [self.bank.item(name) for name in items_of(recipe)]
        self._times_asked.update({name for item in items for name in (item.id, _group(item))})
        self.skills_asked[items[0].skill] += 1
        return recipe

    def _in_order(
        self, knowledge: Knowledge, place: int, suspended: Collection[str], style: Style
    ) -> list[Item]:
        """List a cell's items that may be asked, best first."""
        curriculum = knowledge.curriculum
        skill = curriculum.cells[place].skill
        if skill not in self.scope.skills or skill in self._faulty:
            return []
        try:
            every = self.bank.skill(skill).items
        except TutorError:
            self._faulty.add(skill)
            raise
        items = [
            item
            for item in every
            if curriculum.place(skill, side_of(item)) == place
            and item.id not in suspended
            and self.scope.allows(item)
            and not (self.scope.unseen and item.id in knowledge.items)
            and not (style == "quick" and isinstance(item, Template) and side_of(item) == "concept")
        ]
        level = 1 + int(np.searchsorted(_STEPS_UP, cell_mastery(knowledge)[place]))
        level = max(level, self._lowest_level)

        def turn(item: Item) -> tuple[object, ...]:
            memory = knowledge.items.get(item.id)
            gap = 0 if isinstance(item, Fact) else difficulty_of(item) - level
            return (
                self._staleness(item, knowledge),
                not knowledge.is_owed(item.id),
                memory is not None and memory.day == knowledge.day,
                gap > 0,
                memory.day if memory else 0,
                abs(gap),
                isinstance(item, Fact) and not item.core,
            )

        return sorted(self._rng.sample(items, len(items)), key=turn)

    def _staleness(self, item: Item, knowledge: Knowledge) -> tuple[int, int, bool]:
        """Give all zeros for an item that is fit to ask, and more the less fit it is."""
        asked = self._times_asked
        return asked[item.id], asked[_group(item)], self._is_early(item, knowledge)

    def _recipe(
        self, items: list[Item], knowledge: Knowledge, suspended: Collection[str], style: Style
    ) -> Recipe:
        """Make a question on the first item. A fact is joined by others that are as fresh."""
        lead = items[0]
        seed = seed_from(self._rng)
        if isinstance(lead, Template):
            return self.note(Recipe(seed, lead.id))
        if style == "quick":
            return self.note(Recipe(seed, form="single", facts=(lead.id,)))
        if lead.skill in self.scope.only:
            items = [each for each in self.bank.skill(lead.skill).facts if each.id not in suspended]
            items = sorted(
                self._rng.sample(items, len(items)), key=lambda it: self._times_asked[it.id]
            )
        fresh = self._staleness(lead, knowledge)
        others = [
            each
            for each in items
            if isinstance(each, Fact) and self._staleness(each, knowledge) <= fresh
        ]
        return self.note(statement_recipe(lead, others, seed))


def _group(item: Item) -> str:
    return f"group {item.group if isinstance(item, Fact) else item.id}"
