"""Which of a template's declared mistakes gives a wrong answer."""

from collections.abc import Sequence

from srmtutor.checker.typed import Typed, fits_by_hand, fits_exactly
from srmtutor.checker.working import Working
from srmtutor.model.problem import Mistake

# No rounding by hand moves a mistake's answer by more than this share of it and of the key.
_FARTHEST = 0.05


def declared_mistake(working: Working, typed: Sequence[Typed]) -> Mistake | None:
    """Find the nearest mistake that gives the answer to the digits typed, if worked by hand."""

    def distance(mistake: Mistake) -> float:
        return sum(abs(each.value - n) for each, n in zip(typed, mistake.answer, strict=True))

    farthest = [_FARTHEST * (abs(each.value) + abs(each.part.key)) for each in typed]
    for mistake, formulas in sorted(working.mistakes(), key=lambda pair: distance(pair[0])):
        if fits_exactly(typed, mistake.answer):
            return mistake
        if fits_by_hand(typed, mistake.answer, farthest) and fits_by_hand(
            typed, mistake.answer, working.rounding_with(formulas)
        ):
            return mistake
    return None
