"""Which choices of a statement question are left, given what is believed of its statements."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from srmtutor.model.problem import Problem

# Whether each statement is judged rightly, or None if the learner cannot tell.
Beliefs = tuple[bool | None, ...]
# For each choice, the positions of the statements that it gets wrong. "Not given" has None.
Claims = tuple[frozenset[int] | None, ...]


def claims_of(problem: Problem) -> Claims:
    """Work out what each choice claims, for any number of statements."""
    facts = [each.fact for each in problem.statements]
    choices_are_statements = problem.statements[0].marker == "A"
    claims: list[frozenset[int] | None] = []
    for choice in problem.choices:
        wrong = {facts.index(fact) for fact in choice.misjudged}
        if choices_are_statements and problem.key is not None:
            # Picking a wrong one also passes over the odd one out.
            claims.append(frozenset({*wrong, problem.key} if wrong else ()))
        elif "not given" in getattr(choice.content, "text", "").lower():
            claims.append(None)
        else:
            claims.append(frozenset(wrong))
    return tuple(claims)


@cache
def choices_left(claims: Claims, beliefs: Beliefs) -> tuple[int, ...]:
    """Find the choices that are not ruled out, or if all are, those that conflict least."""
    conflicts = {
        position: sum(
            1 for n, right in enumerate(beliefs) if right is not None and right == (n in wrong)
        )
        for position, wrong in enumerate(claims)
        if wrong is not None
    }
    possibilities = 2 ** beliefs.count(None)
    if None in claims and possibilities > list(conflicts.values()).count(0):
        conflicts[claims.index(None)] = 0
    fewest = min(conflicts.values())
    return tuple(position for position, count in conflicts.items() if count == fewest)
