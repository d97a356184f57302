"""How likely a response is, for each set of a question's items that the learner might know.

What is known is judged rightly, and the rest is guessed. `Chances` has one for each such set,
in the order of `known_sets`.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from srmtutor.model.problem import Problem

Chances = tuple[float, ...]
# Even someone who leaves blanks will guess at this chance, if they know part of the question.
_WORTH_A_GUESS = 0.5
# A habit of leaving blanks is judged from about this many of the latest questions missed.
_HABIT_MEMORY = 40


class Reticence(NamedTuple):
    """How often the learner left blank what they did not know, and how often they guessed."""

    blanks: float = 0.0
    guesses: float = 1.0

    @property
    def share(self) -> float:
        return self.blanks / (self.blanks + self.guesses)

    def after(self, *, is_blank: bool) -> "Reticence":
        """Count one more blank or wrong answer. A wrong guess stands for some lucky ones too."""
        kept = 1 - 1 / _HABIT_MEMORY
        if is_blank:
            return Reticence(kept * self.blanks + 1, kept * self.guesses)
        return Reticence(kept * self.blanks, kept * self.guesses + 1.5)


def poor_guesses(right: Chances) -> list[bool]:
    """Say in which sets a blank is likely, given the chance of a right answer in each."""
    return [True, *(chance < _WORTH_A_GUESS for chance in right[1:])]


@cache
def known_sets(items: int) -> tuple[tuple[bool, ...], ...]:
    """List every way of knowing some of that many items, from none of them to all."""
    return tuple(product((False, True), repeat=items))


def chances_of_choice(problem: Problem, choice: int) -> Chances:
    """Give the chance of picking this choice, for each set of items known."""
    if problem.recipe.template:
        return (1 / len(problem.choices), 1.0 if choice == problem.key else 0.0)
    if problem.recipe.form in ("true", "false"):
        return _odd_one_out(len(problem.statements), problem.key or 0, choice)
    facts = [each.fact for each in problem.statements]
    claims = [
        # A wrong choice that misjudges nothing in particular is "none of these".
        None
        if position != problem.key and not each.misjudged
        else tuple(fact not in each.misjudged for fact in facts)
        for position, each in enumerate(problem.choices)
    ]
    if problem.recipe.form == "three":
        claims[-1] = None
    return _judged_one_by_one(len(facts), tuple(claims), choice)


@cache
def _odd_one_out(items: int, key: int, choice: int) -> Chances:
    """Give the chances of a choice where the choices are statements, and one is the odd one out.

    Knowing the odd statement settles it. Otherwise the guess is among those not known.
    """

    def chance(known: Sequence[bool]) -> float:
        if known[key]:
            return 1.0 if choice == key else 0.0
        return 0.0 if known[choice] else 1 / known.count(False)

    return tuple(map(chance, known_sets(items)))


@cache
def _judged_one_by_one(
    items: int, claims: tuple[tuple[bool, ...] | None, ...], choice: int
) -> Chances:
    """Toss a coin for each statement not known, and pick the choice that says the result.

    A claim says which statements a choice has right. None stands for all that no choice claims.
    """

    def chance(claim: tuple[bool, ...] | None, known: Sequence[bool]) -> float:
        if claim is None:
            return 1 - sum(chance(other, known) for other in claims if other)
        pairs = zip(claim, known, strict=True)
        if any(is_known and not is_right for is_right, is_known in pairs):
            return 0.0
        return 0.5 ** known.count(False)

    # Where every choice makes a claim, a result that none of them claims is tossed again.
    return tuple(
        chance(claims[choice], known) / sum(chance(claim, known) for claim in claims)
        for known in known_sets(items)
    )
