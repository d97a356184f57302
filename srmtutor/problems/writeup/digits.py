"""Choosing digits, so that redoing a line of working gives the result that it shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from srmtutor.budget import spend
from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.tree import Node, names_in
from srmtutor.formula.values import CELLS_PER_UNIT, Value, all_true, cells_in
from srmtutor.rounding import MOST_DECIMALS, exact_decimals, rounded

_MOST_EXTRA_DIGITS = 5


@dataclass
class Quantity:
    """A number, vector or matrix in the working, and the decimals that it is shown with."""

    value: Value
    decimals: int

    @property
    def shown(self) -> Value:
        return rounded(self.value, self.decimals)[()]

    def widen(self) -> bool:
        """Show one more digit, if there is one."""
        more = self.decimals < min(exact_decimals(self.value), MOST_DECIMALS)
        if more:
            self.decimals += 1
        return more


def settle_digits(lines: Sequence[tuple[str, Node]], quantities: Mapping[str, Quantity]) -> None:
    """Widen the quantities until each line's formula, on those shown, gives its own as shown."""
    for _ in range(MOST_DECIMALS):
        changes = [_settle(quantities[name], tree, quantities) for name, tree in reversed(lines)]
        if not any(changes):
            return


def _settle(result: Quantity, tree: Node, quantities: Mapping[str, Quantity]) -> bool:
    inputs = {name: quantities[name] for name in names_in(tree) if name in quantities}
    before = {name: each.decimals for name, each in inputs.items()}
    for extra in range(_MOST_EXTRA_DIGITS + 1):
        if _agrees(result, tree, inputs):
            return extra > 0
        widened = [each.widen() for each in inputs.values()]
        if not any(widened):
            break
    # The result lies on a rounding boundary, where no number of digits decides it.
    for name, decimals in before.items():
        inputs[name].decimals = decimals
    return result.widen()


def _agrees(result: Quantity, tree: Node, inputs: Mapping[str, Quantity]) -> bool:
    spend(sum(min(cells_in(each.value), CELLS_PER_UNIT) for each in inputs.values()))
    try:
        redone = evaluate(tree, {name: each.shown for name, each in inputs.items()})
    except FormulaError:
        return False
    return all_true(rounded(redone, result.decimals) == result.shown)
