"""Asking again: another problem like one, and new problems for those that were missed."""

import operator
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.model.problem import Problem
from srmtutor.model.recipe import Recipe
from srmtutor.problems.names import items_of, pick
from srmtutor.study.answered import Answered
from srmtutor.study.seeds import seed_after


def one_like(bank: Bank, problem: Problem, seed: int, suspended: Collection[str]) -> Recipe:
    """Give the same template with new numbers, or a new question on one of the same facts."""
    return _on_first(bank, items_of(problem.recipe), problem.skill, seed, suspended)


def retries(
    bank: Bank, problems: Iterable[Answered], seed: int, suspended: Collection[str]
) -> list[Recipe]:
    """Give a new problem for each miss or blank, leaving out what can no longer be asked.

    Among statements, a fact that was surely misjudged is the one to be asked again.
    """
    recipes = []
    for each in problems:
        if each.missed:
            seed = seed_after(seed)
            misjudged = each.verdict.misjudged if each.verdict else ()
            with suppress(TutorError):
                items = (*misjudged, *items_of(each.problem.recipe))
                recipes.append(_on_first(bank, items, each.problem.skill, seed, suspended))
    return recipes


def _on_first(
    bank: Bank, items: Sequence[str], skill: str, seed: int, suspended: Collection[str]
) -> Recipe:
    """Give a recipe on the first of the templates or facts that is not suspended.

    If the bank has since dropped all of those, another question on their skill stands in.
    """
    allowed = [item for item in items if item not in suspended]
    if not allowed:
        raise TutorError("You have suspended it. The home screen's menu can bring it back.")
    for name in allowed:
        if item := bank.search(partial(operator.eq, name), like=skill):
            return pick(bank, [item], seed, suspended)
    if skill not in bank.entries:
        raise TutorError("Its skill is no longer in the bank.")
    return pick(bank, [bank.entries[skill]], seed, suspended)
