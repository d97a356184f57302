"""A draw's values as words: each number with the same digits wherever it appears."""

import re
import unicodedata
from functools import lru_cache

import numpy as np

from srmtutor.bank.fields import Formula, Prose, Slot
from srmtutor.bank.schema import Case, StepSpec
from srmtutor.bank.source import BankError
from srmtutor.budget import spend
from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.tree import Node
from srmtutor.formula.values import LONGEST_TEXT, Scope, Value, cells_in, is_numeric
from srmtutor.problems.writeup.shortening import GAP, LONGEST_IN_PROSE, shortened
from srmtutor.rounding import (
    MOST_DECIMALS,
    as_decimal,
    decimals_for,
    exact_decimals,
    fixed,
    hand_decimals,
    rounded,
)

# A number that needs more decimals than this was never rounded, so it is shown as by hand.
MOST_GIVEN_DECIMALS = 8
# What subtracting leaves of a result that is really zero.
_NOISE = 1e-11
_TABLE_DECIMALS = {"t_table": 3, "z_table": 3, "chi2_table": 3, "normal_table": 4}
_GREEK = {
    unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda"): letter
    for letter in "αβγδηθλμπρσφ"
}
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@lru_cache(maxsize=1024)
def default_symbol(name: str) -> str:
    """Print a name that has no symbol of its own: b1 as b₁, and beta0 as β₀."""
    stem, digits = re.findall(r"(.*?)([0-9]*)$", name)[0]
    return str(_GREEK.get(stem, stem) + digits.translate(_SUBSCRIPTS))


def stated_decimals(tree: Node, scope: Scope) -> int | None:
    """The decimals that a formula's outermost function rounds to, if it does."""
    position = {"round": 1, "decimal": 2}.get(tree.text)
    if tree.op != "call":
        return None
    if position is None:
        return _TABLE_DECIMALS.get(tree.text)
    try:
        return max(round(evaluate(tree.args[position], scope)), 0)
    except FormulaError:  # The number of decimals was itself drawn at random.
        return None


def working_decimals(value: Value) -> int:
    """The decimals to show in the working: as many as by hand, or fewer if that is all there are.

    The noise that subtracting leaves in a float does not count as digits.
    """
    by_hand = hand_decimals(value)
    return min(exact_decimals(rounded(value, min(by_hand + 6, MOST_DECIMALS - 1))), by_hand)


def answer_decimals(value: Value, fewest: int) -> int:
    """Give the decimals to ask for: those that the template states, or more for three figures."""
    if not isinstance(value, float) or abs(value) < _NOISE:
        return fewest
    return max(fewest, min(2 - as_decimal(value).adjusted(), MOST_DECIMALS))


class Writer:
    """Writes the prose of one draw. Givens are always written in full.

    With `own` numbers, a small value gets more decimals than the template states, and a long list
    is shortened.
    """

    def __init__(self, case: Case, scope: Scope, *, own: bool = False) -> None:
        self.own = own
        self.case = case
        self.scope = scope
        self._inputs = case.hidden | case.given | case.let
        self._steps = {step.name: step for step in case.steps}
        self._decimals: dict[str, int] = {}

    def value(self, formula: Formula) -> Value:
        try:
            return evaluate(formula.tree, self.scope)
        except FormulaError as error:
            raise BankError(formula.place, error) from error

    def symbol(self, name: str) -> str:
        step = self._steps.get(name)
        if step and step.symbol:
            return self.prose(step.symbol)
        return str(self.case.symbols.get(name) or default_symbol(name))

    def item_labels(self, step: StepSpec) -> tuple[str, ...]:
        """The step's own labels for the items of its vector, if it has one for each."""
        labels = tuple(self.texts(step.over)) if step.over else ()
        return labels if len(labels) == np.size(self.scope[step.name]) else ()

    def decimals(self, name: str) -> int:
        if name not in self._decimals:
            self._decimals[name] = self._first_decimals(name)
        return self._decimals[name]

    def prose(self, prose: Prose | None) -> str:
        if prose is None:
            return ""
        text = "".join(
            [each if isinstance(each, str) else self._slot(each) for each in prose.pieces]
        )
        spend(len(text) / 4)
        if len(text) > LONGEST_TEXT:
            raise BankError(prose.place, f"A text may have at most {LONGEST_TEXT} characters")
        return text.rstrip()

    def texts(self, formula: Formula, decimals: int | None = None) -> list[str]:
        """A formula's value as texts, row by row."""
        value = self.value(formula)
        spend(3 * cells_in(value))
        if isinstance(value, dict):
            raise BankError(formula.place, "A record cannot be shown. Name one of its fields")
        if not is_numeric(value):
            return [value] if isinstance(value, str) else list(map(str, value.flat))
        source = formula.tree.args[0] if formula.tree.op == "index" else formula.tree
        if source.op == "name" and (source.text in self.case.given or source.text in self.case.let):
            decimals = max(self.decimals(source.text), decimals or 0)
        elif decimals is None and source.op == "name" and source.text in self.scope:
            decimals = self.decimals(source.text)
        elif decimals is None:
            decimals = self._full_decimals(formula.tree, value)
        else:
            decimals = self._enough(decimals, value)
        return [fixed(each, decimals) for each in np.asarray(value).ravel().tolist()]

    def _slot(self, slot: Slot) -> str:
        texts = self.texts(slot.formula, slot.decimals)
        text = ", ".join(shortened(texts, LONGEST_IN_PROSE, GAP) if self.own else texts)
        if slot.forms:
            one, many = slot.forms
            return (one if text == "1" else many).replace("_", text)
        if slot.signed:
            return f"- {text[1:]}" if text.startswith("-") else f"+ {text}"
        return text

    def _first_decimals(self, name: str) -> int:
        value = self.scope[name]
        if name in self._inputs:
            return self._full_decimals(self._inputs[name].tree, value)
        step = self._steps[name]
        for part in self.case.answer:
            if part.value == name and part.decimals is not None:
                return answer_decimals(value, part.decimals)
        stated = (step.decimals, stated_decimals(step.formula.tree, self.scope))
        decimals = next((each for each in stated if each is not None), None)
        return working_decimals(value) if decimals is None else self._enough(decimals, value)

    def _enough(self, decimals: int, value: Value) -> int:
        """The stated decimals or, for own numbers, as many more as show three figures."""
        if not self.own:
            return decimals
        largest = round(float(np.abs(value).max(initial=0)), MOST_DECIMALS - 1)
        return max(decimals, decimals_for(largest, 3))

    def _full_decimals(self, tree: Node, value: Value) -> int:
        exact, stated = exact_decimals(value), stated_decimals(tree, self.scope)
        if stated is not None:
            return max(exact, stated)
        return exact if exact <= MOST_GIVEN_DECIMALS else hand_decimals(value)
