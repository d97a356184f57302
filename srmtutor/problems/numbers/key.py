"""A draw's key with its tolerance, and where each declared mistake leads."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.bank.schema import PartSpec, StepSpec
from srmtutor.bank.source import BankError, Place
from srmtutor.checker.parts import within
from srmtutor.checker.tolerance import allowed_error
from srmtutor.formula.values import Scope, Value, described, is_whole
from srmtutor.model.blocks import Block, Text
from srmtutor.model.problem import Mistake, Part
from srmtutor.problems.numbers.trial import Redraw, compute, rework, worked_by_hand
from srmtutor.problems.writeup.blocks import build_blocks
from srmtutor.problems.writeup.prose import Writer
from srmtutor.rounding import as_decimal

# An answer's number for each of its parts.
Answer = tuple[float, ...]
# As many as are ever printed, so a longer key could not be typed as it is shown.
_MOST_DIGITS = 14
_WIDEST_TOLERANCE = 0.02


class KeyedPart(Struct, frozen=True):
    """A part of the answer, with what its choices need: its options, candidates and range."""

    spec: PartSpec
    part: Part
    place: Place
    options: tuple[Block, ...]
    among: tuple[float, ...]
    low: float
    high: float

    def is_possible(self, value: float) -> bool:
        """Whether a learner could not rule the value out at a glance."""
        if self.among:
            return value in self.among
        return self.low <= value <= self.high and (
            self.part.decimals is not None or is_whole(value)
        )


def keyed_parts(writer: Writer) -> list[KeyedPart]:
    """Each part of the answer, with its key and tolerance for these numbers."""
    case = writer.case
    scope = writer.scope
    parts = [_unkeyed_part(spec, writer) for spec in case.answer]
    parts = [
        _with(keyed, key=key) for keyed, key in zip(parts, answer_in(parts, scope), strict=True)
    ]
    for keyed in parts:
        if abs(keyed.part.key) >= 10.0 ** (_MOST_DIGITS - (keyed.part.decimals or 0)):
            cause = f"The answer, {keyed.part.key:g}, has over {_MOST_DIGITS} digits"
            raise TutorError(f"{cause}.") if writer.own else Redraw(keyed.place, cause)
        if not keyed.is_possible(keyed.part.key):
            whole = keyed.part.decimals is None and not is_whole(keyed.part.key)
            cause = "is not a whole number" if whole else "lies outside its range"
            if writer.own and not whole:
                cause = f"would be {keyed.part.key:g}, which it cannot be here"
                raise Redraw(keyed.place, f"With these numbers the answer {cause}.")
            raise Redraw(keyed.place, f"The answer, {keyed.part.key:g}, {cause}")
    route = {step.name: [each.tree for each in (step.formula, *step.also)] for step in case.steps}
    errors = allowed_error(
        route, scope, [keyed.part.name for keyed in parts if keyed.part.decimals is not None]
    )
    return [
        keyed
        if keyed.part.decimals is None
        else _with(keyed, tolerance=10.0**-keyed.part.decimals + errors[keyed.part.name])
        for keyed in parts
    ]


def check_tolerances(parts: Sequence[KeyedPart]) -> None:
    """Refuse numbers with which rounding by hand can move a key by over 2%."""
    for keyed in parts:
        if keyed.part.key and keyed.part.tolerance > _WIDEST_TOLERANCE * abs(keyed.part.key):
            raise Redraw(keyed.place, "Rounding by hand can move the answer by over 2%")


def check_exact_parts(parts: Sequence[KeyedPart], writer: Writer) -> None:
    """Refuse numbers for which rounding by hand changes a count or a pick, which are exact."""
    exact = [keyed for keyed in parts if keyed.part.decimals is None]
    keys = tuple(keyed.part.key for keyed in exact)
    if exact and answer_in(exact, worked_by_hand(writer.case, writer.scope)) != keys:
        raise Redraw(exact[0].place, "Rounding the steps to four figures changes the answer")


def answer_in(parts: Sequence[KeyedPart], scope: Scope) -> Answer:
    """Each part's number in these values. An option given by its text counts by its position."""
    numbers = []
    for keyed in parts:
        value = scope[keyed.part.name]
        if isinstance(value, str) and value in keyed.part.options:
            value = keyed.part.options.index(value) + 1.0
        if not isinstance(value, float):
            raise Redraw(
                keyed.place, f"An answer must be one number or an option, not {_told(value)}"
            )
        numbers.append(_exact(value) if keyed.part.decimals is None else float(value))
    return tuple(numbers)


def _exact(value: float) -> float:
    """The number without binary noise, so that it equals the same number as it is typed."""
    return float(round(value) if is_whole(value) else as_decimal(value))


def _told(value: Value) -> str:
    return repr(value[:60]) if isinstance(value, str) else described(value)


def is_apart(parts: Sequence[KeyedPart], one: Answer, other: Answer) -> bool:
    """Whether two answers are so far apart that no hand calculation could land on both."""
    return not all(map(within, one, other, [2 * keyed.part.tolerance for keyed in parts]))


def mistake_id(template: str, step: StepSpec, position: int) -> str:
    """The id by which history knows a step's mistake."""
    return f"{template}/{step.name}/{position + 1}"


def declared_mistakes(
    template: str, parts: Sequence[KeyedPart], writer: Writer, *, steer: bool
) -> tuple[Mistake, ...]:
    """Work out each declared mistake, and keep those that change the answer.

    Mistakes that rounding could confuse are told together.
    """
    key = tuple(keyed.part.key for keyed in parts)
    found: list[Mistake] = []
    for place, mistake in _followed(template, parts, writer):
        if all(math.isclose(a, b, abs_tol=1e-11) for a, b in zip(mistake.answer, key, strict=True)):
            continue
        if steer and not is_apart(parts, mistake.answer, key):
            raise Redraw(place, "This mistake lands too near the key")
        found.append(mistake)
    told: dict[Answer, Mistake] = {}
    for mistake in found:
        alike = (each.say for each in found if not is_apart(parts, each.answer, mistake.answer))
        say = " Or else: ".join(dict.fromkeys((mistake.say, *alike)))
        told.setdefault(tuple(round(n, 9) for n in mistake.answer), replace(mistake, say=say))
    return tuple(told.values())


def _followed(
    template: str, parts: Sequence[KeyedPart], writer: Writer
) -> Iterator[tuple[Place, Mistake]]:
    for step in writer.case.steps:
        for position, spec in enumerate(step.mistakes):
            try:
                value = compute(spec.formula, writer.scope)
                answer = answer_in(parts, rework(writer.case, writer.scope, {step.name: value}))
            except Redraw:
                continue  # With these numbers the mistake leads to no answer at all.
            name = mistake_id(template, step, position)
            yield spec.formula.place, Mistake(name, writer.prose(spec.say), answer)


def _with(keyed: KeyedPart, **changes: float) -> KeyedPart:
    return replace(keyed, part=replace(keyed.part, **changes))


def _unkeyed_part(spec: PartSpec, writer: Writer) -> KeyedPart:
    place = next(step.formula.place for step in writer.case.steps if step.name == spec.value)
    options = build_blocks(spec.options, writer)
    if spec.options_from:
        options += tuple(map(Text, writer.texts(spec.options_from)))
    if len(set(options)) < len(options) or (spec.is_pick and len(options) < 2):
        raise Redraw(place, "The options must be two or more, and all different")
    if len(writer.case.answer) > 1 and not all(isinstance(each, Text) for each in options):
        raise BankError(place, "In an answer of several parts, options must be texts")
    try:
        among = np.ravel(writer.value(spec.among)).astype(float).tolist() if spec.among else []
        low, high = (
            float(writer.value(limit)) if limit else default
            for limit, default in zip(spec.range, (-np.inf, np.inf), strict=True)
        )
    except (TypeError, ValueError) as error:
        raise BankError(place, "The answer's 'among' and 'range' need numbers") from error
    part = Part(
        name=str(spec.value),
        label=writer.prose(spec.label) or writer.symbol(spec.value),
        key=0.0,
        decimals=None if spec.decimals is None else writer.decimals(spec.value),
        percent=spec.percent,
        options=tuple(each.text if isinstance(each, Text) else "" for each in options),
        fractional=not all(map(is_whole, among)),
    )
    positions = tuple(float(position + 1) for position in range(len(options)))
    return KeyedPart(
        spec, part, place, options, positions or tuple(dict.fromkeys(map(_exact, among))), low, high
    )
