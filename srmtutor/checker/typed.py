"""How precisely an answer was typed, and so which numbers it can stand for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from srmtutor.checker.parts import is_right, within
from srmtutor.checker.reading import Reading
from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError, parse
from srmtutor.formula.tree import Node, names_in
from srmtutor.formula.values import as_value
from srmtutor.model.problem import Part

# Two ways of computing the same number agree to this share of it.
_NOISE = 1e-10
# With fewer figures, 0.5 is taken to be 0.500, and not something rounded to a half.
_FEWEST_ROUNDED_FIGURES = 3
_E = {"e": as_value(np.e)}


@dataclass(frozen=True)
class Typed:
    """One part of an answer.

    A calculation with nothing rounded on the way lands within `exactly` of the value. Its digits
    may be off by `roughly`, and by all that rounding along the way can do if it `may_drift`.
    """

    part: Part
    value: float
    exactly: float
    roughly: float
    may_drift: bool
    is_calculation: bool = False

    @property
    def is_right(self) -> bool:
        return is_right(self.part, self.value)

    def reach(self, rounding: float) -> float:
        """Say how far from the value a result may be, if rounding can move it by `rounding`."""
        return self.roughly + rounding if self.may_drift else self.roughly


def typed_part(part: Part, reading: Reading) -> Typed:
    """Work out the precision of a bare number from its digits, or of a calculation."""
    value = float(reading.value)
    noise = _NOISE * abs(value) + 1e-13
    if part.decimals is None:
        return Typed(part, value, noise, noise, may_drift=False)
    asked = 10.0**-part.decimals
    tree = parse(reading.shown)
    if _is_bare(tree):
        unit = _unit_of_bare_number(tree, value, part, asked)
        return Typed(part, value, unit / 2 + noise, unit + noise, may_drift=True)
    if "ans" in names_in(tree):
        return Typed(part, value, noise, noise, may_drift=True, is_calculation=True)
    roughly = noise + _spread(tree, value)
    return Typed(part, value, noise, roughly, may_drift=False, is_calculation=True)


def fits_exactly(typed: Sequence[Typed], answer: Sequence[float]) -> bool:
    """Whether every part is that answer to the digits typed. A right part need only be right."""
    return all(
        abs(each.value - number) <= each.exactly or (each.is_right and is_right(each.part, number))
        for each, number in zip(typed, answer, strict=True)
    )


def fits_by_hand(
    typed: Sequence[Typed], answer: Sequence[float], rounding: Sequence[float]
) -> bool:
    """Whether every part is that answer, if `rounding` along the way can have moved it so far."""
    return all(
        within(each.value, number, each.reach(error))
        or (each.is_right and is_right(each.part, number))
        for each, number, error in zip(typed, answer, rounding, strict=True)
    )


def _is_bare(tree: Node) -> bool:
    """Whether it is one number, with or without a minus or a percent sign."""
    is_percent = tree.op == "/" and tree.args[1] == Node("number", "100")
    if tree.op == "neg" or is_percent:
        return _is_bare(tree.args[0])
    return tree.op == "number"


def _unit_of_bare_number(tree: Node, value: float, part: Part, asked: float) -> float:
    """Give one unit of the last digit, which is the one asked for unless it was rounded sooner."""
    while tree.args:
        tree = tree.args[0]
    number = Decimal(tree.text)
    if not value:
        return asked
    unit = _last_unit(number) * abs(value / float(number))
    is_short = len(number.as_tuple().digits) < _FEWEST_ROUNDED_FIGURES
    if is_short or abs(value - part.key) <= unit:
        return min(unit, asked)
    return unit


def _last_unit(number: Decimal) -> float:
    return 10.0 ** int(number.as_tuple().exponent)


def _spread(tree: Node, value: float) -> float:
    """Add up how far the value moves as each constant that may have been rounded does."""
    plain = float(evaluate(tree, _E))
    scale = abs(value / plain) if plain else 1.0  # A percent may be read as 100 times as much.
    spread = 0.0
    for nudged in _nudged(tree):
        try:
            spread += abs(float(evaluate(nudged, _E)) - plain)
        except FormulaError:
            continue
    return spread * scale


def _nudged(node: Node) -> Iterator[Node]:
    """Yield the calculation with each constant that may have been rounded moved, in turn.

    Three figures may be off by half a unit. More may be the result of earlier rounded working.
    """
    if node.op == "number" and "." in node.text:
        number = Decimal(node.text)
        figures = len(number.as_tuple().digits)
        if figures >= _FEWEST_ROUNDED_FIGURES:
            units = 0.5 if figures == _FEWEST_ROUNDED_FIGURES else 1.0
            yield Node("number", repr(float(number) + units * _last_unit(number)))
    for position, arg in enumerate(node.args):
        for other in _nudged(arg):
            args = (*node.args[:position], other, *node.args[position + 1 :])
            yield Node(node.op, node.text, args)
