"""Between a learner and the tutor: drawing problems cheaply, and writing a reply as it is typed.

This runs beside both the released code and the present code, so it imports only what both have.
"""

from collections.abc import Callable

from scripts.simulation.candidate.learner import Reply
from srmtutor.checker.parts import write_answer
from srmtutor.model.problem import LETTERS, Part, Problem
from srmtutor.model.recipe import Recipe

Draw = Callable[[Recipe], Problem]
DO_NOT_KNOW = "?"


def drawing_once(draw: Draw) -> Draw:
    """Wrap `draw` so that each template is drawn once. Its numbers mean nothing to a learner."""
    drawn: dict[str, Problem] = {}

    def cached(recipe: Recipe) -> Problem:
        if recipe.template is None:
            return draw(recipe)
        if recipe.template not in drawn:
            drawn[recipe.template] = draw(Recipe(0, recipe.template))
        return drawn[recipe.template]

    return cached


def text_of(problem: Problem, reply: Reply) -> str:
    """Write what the learner types: a letter, the values, or the sign for "I don't know"."""
    if reply.blank:
        return DO_NOT_KNOW
    if reply.choice is not None:
        return LETTERS[reply.choice]
    values = [part.key if reply.right else _wrong_value(part) for part in problem.parts]
    return write_answer(problem.parts, values)


def _wrong_value(part: Part) -> float:
    if part.options:
        return part.key % len(part.options) + 1
    return 3 * abs(part.key) + 7
