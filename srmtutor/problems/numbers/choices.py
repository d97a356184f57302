"""The lettered choices of a template's draw."""

from collections.abc import Sequence
from itertools import chain
from random import Random

import numpy as np

from srmtutor.budget import spend
from srmtutor.checker.parts import write_answer
from srmtutor.model.blocks import Text
from srmtutor.model.problem import LETTERS, Choice, Mistake
from srmtutor.problems.numbers.fillers import fillers, least_gap
from srmtutor.problems.numbers.key import KeyedPart, Outcome, is_apart
from srmtutor.problems.numbers.trial import Redraw
from srmtutor.problems.writeup.prose import Writer
from srmtutor.rounding import rounded

_WRONG = len(LETTERS) - 1


def build_choices(
    boxes: Sequence[KeyedPart],
    mistakes: Sequence[Mistake],
    writer: Writer,
    rng: Random,
    rank: int,
) -> tuple[tuple[Choice, ...], int]:
    """The choices, and the key's position. Sorted numbers have the key at or near `rank`."""
    key = tuple(box.part.key for box in boxes)
    possible = [each for each in mistakes if all(map(KeyedPart.is_possible, boxes, each.outcome))]
    named = {each.outcome: each for each in rng.sample(possible, len(possible))}
    if len(boxes) > 1 and named and rng.randrange(len(LETTERS)):
        named = _compounded(key, list(named.values()))
    shuffled = _is_shuffled(boxes)
    key_shown = _as_shown(boxes, key)
    below: list[Outcome] = []
    above: list[Outcome] = []
    taken = [key]
    for outcome in chain(named, fillers(boxes, [key, *named], writer, rng)):
        spend(10)
        side = below if shuffled or _as_shown(boxes, outcome) < key_shown else above
        clear = len(side) < _WRONG and all(is_apart(boxes, outcome, other) for other in taken)
        if clear and all(map(KeyedPart.is_possible, boxes, outcome)):
            side.append(outcome)
            taken.append(outcome)
        if len(below) == _WRONG if shuffled else len(below) >= rank and len(above) >= _WRONG - rank:
            break
    if len(taken) <= (1 if all(box.among for box in boxes) else _WRONG):
        raise Redraw(boxes[0].place, "There are too few possible wrong answers to make choices")
    rank = min(max(rank, _WRONG - len(above)), len(below))
    outcomes = [*below[:rank], key, *above[: _WRONG - rank]]
    if shuffled:
        rng.shuffle(outcomes)
    else:
        outcomes.sort(key=lambda outcome: _as_shown(boxes, outcome))
    choices = tuple(_choice(boxes, outcome, named.get(outcome)) for outcome in outcomes)
    return choices, outcomes.index(key)


def has_room(boxes: Sequence[KeyedPart], rank: int) -> bool:
    """Whether the key could stand at `rank`. A small count has few numbers below it.

    Where every candidate is a choice, it is for the template to spread the key over them.
    """
    box, key = boxes[0], boxes[0].part.key
    if len(boxes) > 1 or box.spec.is_pick or 0 < len(box.among) <= len(LETTERS):
        return True
    if box.among:
        below = sum(each < key for each in box.among)
        return below >= rank and len(box.among) - 1 - below >= _WRONG - rank
    gap = least_gap(box)
    return box.low <= key - rank * gap and key + (_WRONG - rank) * gap <= box.high


def _is_shuffled(boxes: Sequence[KeyedPart]) -> bool:
    """A few combinations of picks, if sorted, would favor the letters of the likely ones."""
    if len(boxes) > 1:
        return all(box.among for box in boxes)
    return boxes[0].spec.is_pick and not boxes[0].spec.ordered


def _compounded(key: Outcome, mistakes: Sequence[Mistake]) -> dict[Outcome, Mistake]:
    """Add the first mistake to each one that spoils other parts of the answer.

    Otherwise each wrong choice would differ from the key in one part, and the key could be found
    by taking the commonest value of each.
    """
    first, *others = mistakes
    spoiled = ~np.isclose(first.outcome, key)
    named = {first.outcome: first}
    for mistake in others:
        if np.isclose(mistake.outcome, key)[spoiled].all():
            outcome = tuple(np.where(spoiled, first.outcome, mistake.outcome).tolist())
            mistake = Mistake(first.id, f"{first.say} {mistake.say}", outcome)
        named.setdefault(mistake.outcome, mistake)
    return named


def _as_shown(boxes: Sequence[KeyedPart], outcome: Outcome) -> Outcome:
    pairs = zip(boxes, outcome, strict=True)
    return tuple(float(rounded(value, box.part.decimals or 0)) for box, value in pairs)


def _choice(boxes: Sequence[KeyedPart], outcome: Outcome, mistake: Mistake | None) -> Choice:
    if len(boxes) == 1 and boxes[0].options:
        return Choice(boxes[0].options[round(outcome[0]) - 1], mistake)
    return Choice(Text(write_answer([box.part for box in boxes], outcome)), mistake)
