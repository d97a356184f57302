"""Which of a template's declared mistakes gives a wrong answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from srmtutor.checker.typed import Typed, fits_by_hand, fits_exactly
from srmtutor.checker.working import Formulas, Working
from srmtutor.model.problem import Mistake

# No rounding by hand moves a mistake's answer by more than this share of it and of the key.
_FARTHEST = 0.05


class Declared(NamedTuple):
    """A declared mistake that gives an answer, and the formulas by which it does.

    It `is_exact` if it gives the digits typed with nothing rounded on the way.
    """

    mistake: Mistake
    formulas: Formulas
    is_exact: bool


def declared_mistake(working: Working, typed: Sequence[Typed]) -> Declared | None:
    """Find the nearest mistake that gives the answer to the digits typed, if worked by hand."""

    def distance(answer: Sequence[float]) -> float:
        return sum(abs(each.value - n) for each, n in zip(typed, answer, strict=True))

    farthest = [_FARTHEST * (abs(each.value) + abs(each.part.key)) for each in typed]
    for answer, mistake, formulas in sorted(_routes(working), key=lambda each: distance(each[0])):
        if fits_exactly(typed, answer):
            return Declared(mistake, formulas, is_exact=True)
        if fits_by_hand(typed, answer, farthest) and fits_by_hand(
            typed, answer, working.rounding_with(formulas)
        ):
            return Declared(mistake, formulas, is_exact=False)
    return None


def _routes(working: Working) -> Iterator[tuple[Sequence[float], Mistake, Formulas]]:
    """Yield each answer that a mistake leads to, with the mistake and the formulas used.

    One part of several may be worked by another of its formulas, which the mistake does not reach.
    """
    asked = {part.name for part in working.parts}
    last_steps = [step for step in working.steps if step.name in asked and len(asked) > 1]
    for mistake, formulas in working.mistakes():
        yield mistake.answer, mistake, formulas
        for step in last_steps:
            if not formulas or step.name in formulas:
                continue
            for also in step.also:
                route = {**formulas, step.name: also}
                if answer := working.answer_with(route):
                    yield answer, mistake, route
