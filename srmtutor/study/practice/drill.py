"""Practice on what the learner has named."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.model.recipe import Recipe
from srmtutor.problems.names import items_of, pick, resolve
from srmtutor.study.learner.curriculum import curriculum_of
from srmtutor.study.learner.estimate import cell_mastery, mastery_of
from srmtutor.study.learner.knowledge import Knowledge, before_any_answer
from srmtutor.study.practice.choosing import Chooser
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.scope import Scope, scope_of
from srmtutor.study.practice.worth import worth_a_minute

# A drill has a number of questions rather than of minutes. A calculation takes as long as about
# this many single statements.
_CALCULATION_LENGTH = 5
# Each question on a skill leaves it this much of its worth, so that a drill spreads out.
_LEFT_AFTER_ASKING = 0.2


class Drill(Iterator[Recipe]):
    """Any problems that were named by code, and then questions chosen one at a time.

    Unlike a generator, it goes on after a faulty skill file has raised a TutorError.
    """

    def __init__(self, bank: Bank, logbook: Logbook, scope: Scope, seed: int) -> None:
        self._logbook = logbook
        self._chooser = Chooser(bank, scope, seed)
        self._waiting = list(scope.first)

    def __next__(self) -> Recipe:
        chooser, logbook = self._chooser, self._logbook
        if self._waiting:
            return chooser.note(self._waiting.pop(0))
        knowledge = logbook.knowledge(chooser.bank)
        if recipe := _next(chooser, knowledge, logbook.days_left(), logbook.suspended()):
            return recipe
        raise StopIteration


def drill_by_name(bank: Bank, logbook: Logbook, names: Sequence[str], seed: int) -> Drill:
    """Drill some ids and codes.

    Where the learner's record has nothing to add, because they have named the very questions or
    have no answers yet, it opens with the problem that `show` prints for the same seed.
    """
    scope = scope_of(bank, names)
    are_named = len(scope.only) == len(scope.skills)
    if not scope.first and (are_named or not _has_a_record(bank, logbook)):
        # A faulty skill file is reported when the drill comes to it.
        with suppress(TutorError):
            shown = pick(bank, resolve(bank, names), seed)
            lead = bank.item(items_of(shown)[0])
            if lead.skill in scope.skills and scope.allows(lead):
                scope = replace(scope, first=(shown,))
    return Drill(bank, logbook, scope, seed)


def drill_for_anyone(
    bank: Bank, scope: Scope, seed: int, suspended: Collection[str] = ()
) -> Iterator[Recipe]:
    """Drill a learner of whom nothing is known, so that one seed always gives one worksheet."""
    chooser = Chooser(bank, scope, seed)
    knowledge = before_any_answer(curriculum_of(bank))
    yield from map(chooser.note, scope.first)
    while recipe := _next(chooser, knowledge, None, suspended):
        yield recipe


def obstacle_to(bank: Bank, logbook: Logbook, scope: Scope) -> str | None:
    """Say why a drill would have nothing to ask. A faulty skill file is for the quiz to name."""
    knowledge = logbook.knowledge(bank)
    if scope.weak and not any(knowledge.record(name).answers for name in scope.skills):
        return "You have answered nothing on these skills yet, so none is known to be weak."
    with suppress(TutorError):
        if next(Drill(bank, logbook, scope, seed=0), None) is None:
            return "No question matches. Tick more skills, or loosen a filter."
    return None


def _has_a_record(bank: Bank, logbook: Logbook) -> bool:
    return logbook.store.exists() and bool(logbook.knowledge(bank).skills)


def _next(
    chooser: Chooser, knowledge: Knowledge, days_left: int | None, suspended: Collection[str]
) -> Recipe | None:
    curriculum = knowledge.curriculum
    asked = curriculum.for_cells([chooser.skills_asked[each.id] for each in curriculum.skills])
    worth = worth_a_minute(knowledge, days_left) * _LEFT_AFTER_ASKING ** np.minimum(asked, 100)
    worth[curriculum.calculations] *= _CALCULATION_LENGTH
    if chooser.scope.weak:
        average = mastery_of(knowledge, chooser.scope.skills)
        worth[cell_mastery(knowledge) > average + 1e-9] = 0.0
    return chooser.choose(knowledge, worth, suspended)
