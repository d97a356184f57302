"""The lettered choices of a template's draw."""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import inf
from random import Random

import numpy as np

from srmtutor.budget import spend
from srmtutor.checker.parts import join_parts
from srmtutor.model.blocks import Text
from srmtutor.model.problem import LETTERS, Choice, Mistake
from srmtutor.problems.numbers.choice_forms import (
    LARGEST_DENOMINATOR,
    as_fraction,
    nearest_fractions,
    written_column,
)
from srmtutor.problems.numbers.fillers import fillers, least_gap
from srmtutor.problems.numbers.key import Answer, KeyedPart, answer_in, is_apart
from srmtutor.problems.numbers.trial import Redraw, compute
from srmtutor.problems.writeup.prose import Writer
from srmtutor.rounding import rounded

TOO_FEW_WRONG = "There are too few possible wrong answers to make choices"
_WRONG = len(LETTERS) - 1


def build_choices(
    parts: Sequence[KeyedPart],
    mistakes: Sequence[Mistake],
    writer: Writer,
    rng: Random,
    rank: int,
) -> tuple[tuple[Choice, ...], int]:
    """The choices, and the key's position. Sorted numbers have the key at or near `rank`."""
    key = tuple(keyed.part.key for keyed in parts)
    possible = [each for each in mistakes if all(map(KeyedPart.is_possible, parts, each.answer))]
    named = {each.answer: each for each in rng.sample(possible, len(possible))}
    # One time in five, the mistakes are left single.
    if len(parts) > 1 and named and rng.randrange(len(LETTERS)) != 0:
        named = _compounded(key, list(named.values()))
    shuffled = _is_shuffled(parts)
    key_shown = _as_shown(parts, key)
    below: list[Answer] = []
    above: list[Answer] = []
    taken = [key]
    wanted_below = _WRONG if shuffled else rank
    for answer in _wrong_answers(parts, key, list(named), writer, rng):
        spend(10)
        side = below if shuffled or _as_shown(parts, answer) < key_shown else above
        clear = len(side) < _WRONG and all(is_apart(parts, answer, other) for other in taken)
        if clear and all(map(KeyedPart.is_possible, parts, answer)):
            side.append(answer)
            taken.append(answer)
        if len(below) >= wanted_below and len(above) >= _WRONG - wanted_below:
            break
    if len(taken) <= (1 if all(keyed.among for keyed in parts) else _WRONG):
        raise Redraw(parts[0].place, TOO_FEW_WRONG)
    rank = min(max(rank, _WRONG - len(above)), len(below))
    answers = [*below[:rank], key, *above[: _WRONG - rank]]
    if shuffled:
        rng.shuffle(answers)
    else:
        answers.sort(key=lambda answer: _as_shown(parts, answer))
    columns = map(written_column, parts, zip(*answers, strict=True))
    choices = tuple(
        _choice(parts, answer, cells, named.get(answer))
        for answer, cells in zip(answers, zip(*columns, strict=True), strict=True)
    )
    return choices, answers.index(key)


def has_room(parts: Sequence[KeyedPart], rank: int) -> bool:
    """Whether the key could stand at `rank`. A small count has few numbers below it.

    Where every candidate is a choice, it is for the template to spread the key over them.
    """
    keyed = parts[0]
    key = keyed.part.key
    if len(parts) > 1 or keyed.spec.is_pick or 0 < len(keyed.among) <= len(LETTERS):
        return True
    if keyed.among:
        below = len([each for each in keyed.among if each < key])
        return below >= rank and len(keyed.among) - 1 - below >= _WRONG - rank
    gap = least_gap(keyed)
    return keyed.low <= key - rank * gap and key + (_WRONG - rank) * gap <= keyed.high


def gives_a_part_away(choices: Sequence[Choice]) -> bool:
    """Whether some part of the answer is the same in every choice, and so needs no work."""
    columns = zip(*(choice.cells for choice in choices), strict=True)
    return any(len(set(column)) == 1 for column in columns)


def _wrong_answers(
    parts: Sequence[KeyedPart], key: Answer, named: list[Answer], writer: Writer, rng: Random
) -> Iterator[Answer]:
    """Candidates for the wrong choices: where mistakes lead, and then fillers."""
    filling = fillers(parts, [key, *named], writer, rng)
    if parts[0].spec.choices != "fractions":
        return (
            each
            for each in chain(named, filling)
            if _agrees_with_itself(parts, each, writer) and _is_in_order(parts, each)
        )
    if as_fraction(key[0]) is None:
        cause = f"The answer is no fraction with a denominator up to {LARGEST_DENOMINATOR}"
        raise Redraw(parts[0].place, cause)
    exact = [each for each in named if as_fraction(each[0]) is not None]
    return chain(exact, nearest_fractions(filling, [key, *exact], rng))


def _agrees_with_itself(parts: Sequence[KeyedPart], answer: Answer, writer: Writer) -> bool:
    """Whether each verdict in an answer follows from the answer's own numbers.

    Any other step that the verdict reads, such as a critical value, keeps its right value.
    Otherwise the key's number would come with both verdicts, and stand out by its repetition.
    """
    pairs = list(zip(parts, answer, strict=True))
    numbers = {keyed.part.name: np.float64(value) for keyed, value in pairs if not keyed.options}
    formulas = {step.name: step.formula for step in writer.case.steps}
    for keyed, value in pairs:
        formula = formulas[keyed.part.name]
        if keyed.options and not formula.names.isdisjoint(numbers):
            try:
                follows = {keyed.part.name: compute(formula, {**writer.scope, **numbers})}
                if answer_in([keyed], follows) != (value,):
                    return False
            except Redraw:
                return False
    return True


def _is_in_order(parts: Sequence[KeyedPart], answer: Answer) -> bool:
    """Whether an answer keeps the order of parts that have each other as the ends of their ranges.

    Otherwise a choice could be an interval that ends before it starts.
    """
    values = {keyed.part.name: value for keyed, value in zip(parts, answer, strict=True)}
    for keyed, value in zip(parts, answer, strict=True):
        low, high = (
            end.tree.text if end and end.tree.op == "name" else "" for end in keyed.spec.range
        )
        if not values.get(low, -inf) <= value <= values.get(high, inf):
            return False
    return True


def _is_shuffled(parts: Sequence[KeyedPart]) -> bool:
    """Whether the choices come in random order, rather than sorted.

    A few combinations of picks, if sorted, would favor the letters of the likely ones.
    """
    if len(parts) > 1:
        return all(keyed.among for keyed in parts)
    return parts[0].spec.is_pick and not parts[0].spec.ordered


def _compounded(key: Answer, mistakes: Sequence[Mistake]) -> dict[Answer, Mistake]:
    """Add the first mistake to each one that spoils other parts of the answer.

    Otherwise each wrong choice would differ from the key in one part, and the key could be found
    by taking the commonest value of each.
    """
    first, *others = mistakes
    spoiled = ~np.isclose(first.answer, key)
    named = {first.answer: first}
    for mistake in others:
        if np.isclose(mistake.answer, key)[spoiled].all():
            answer = tuple(np.where(spoiled, first.answer, mistake.answer).tolist())
            mistake = Mistake(first.id, f"{first.say} {mistake.say}", answer)
        named.setdefault(mistake.answer, mistake)
    return named


def _as_shown(parts: Sequence[KeyedPart], answer: Answer) -> Answer:
    pairs = zip(parts, answer, strict=True)
    return tuple(
        value if keyed.part.fractional else float(rounded(value, keyed.part.decimals or 0))
        for keyed, value in pairs
    )


def _choice(
    parts: Sequence[KeyedPart], answer: Answer, cells: tuple[str, ...], mistake: Mistake | None
) -> Choice:
    if len(parts) > 1:
        words = join_parts([keyed.part for keyed in parts], cells)
        return Choice(Text(words), mistake, cells=cells)
    options = parts[0].options
    return Choice(options[round(answer[0]) - 1] if options else Text(cells[0]), mistake)
