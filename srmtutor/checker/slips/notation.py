"""Writing a piece of a slip's formula on one line, in notation that a learner can read."""

from collections.abc import Callable

import numpy as np

from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.tree import Node, inline
from srmtutor.formula.values import Scope, is_numeric
from srmtutor.model.notation import has_notation, written
from srmtutor.rounding import plain

FIGURES = 5
LONGEST_SHOWN = 8
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SIGNS = {"sum": "Σ", "prod": "Π"}
_AROUND = {"sqrt": "√({})", "abs": "|{}|", "log10": "log₁₀({})"}
_PLAIN_WORDS = ("median", "sd", "var")


class NoNotationError(Exception):
    """A formula has a piece that only a template's author could read."""


def one_line(
    formula: Node, values: Scope, leaf: Callable[[str], Node], *, routines_as_values: bool = False
) -> str:
    """Write a formula with `leaf` in place of each name, and lengths and positions as numbers.

    A routine, such as `first(d, k)`, is written as its value if that is asked for and is short.
    Otherwise it raises `NoNotationError`.
    """

    def shown(node: Node) -> Node:
        if node.op == "number":
            return node
        if node.op == "name":
            return leaf(node.text)
        if node.op == "call" and node.text == "len":
            return _value(node, values)
        if node.op == "index":
            positions = [_value(arg, values) for arg in node.args[1:]]
            if all(position.op == "number" for position in positions):
                return _item(shown(node.args[0]), positions)
        if has_notation(node) or node.op == "list" or node.text in _PLAIN_WORDS:
            return _in_signs(node, [shown(arg) for arg in node.args])
        if routines_as_values:
            return _value(node, values)
        raise NoNotationError

    return inline(shown(formula), typeset=True)


def _value(node: Node, values: Scope) -> Node:
    """Give the number, or the short list of numbers, that a piece comes to."""
    try:
        value = evaluate(node, values)
    except FormulaError as error:
        raise NoNotationError from error
    if not is_numeric(value) or np.ndim(value) > 1 or np.size(value) > LONGEST_SHOWN:
        raise NoNotationError
    items = tuple(Node("number", plain(each, FIGURES)) for each in np.ravel(value).tolist())
    return Node("list", args=items) if np.ndim(value) else items[0]


def _item(whole: Node, positions: list[Node]) -> Node:
    """Write an item as b₃, or as the solution does where a subscript would not be clear."""
    if whole.op == "neg":
        return Node("neg", args=(_item(whole.args[0], positions),))
    text = inline(whole, typeset=True)
    if len(positions) > 1 or (whole.op == "name" and not text[-1].isalpha()):
        return Node("index", args=(whole, *positions))
    subscript = positions[0].text.translate(_SUBSCRIPTS)
    return Node("name", f"{text}{subscript}" if whole.op == "name" else f"({text}){subscript}")


def _in_signs(node: Node, args: list[Node]) -> Node:
    """Write one operation with a textbook's signs, on operands that already have theirs."""
    if node.op in ("^", "*", "@") and _runs_on(node, args[0]):
        args[0] = Node("name", f"({inline(args[0], typeset=True)})")
    if node.text in _AROUND:
        return Node("name", _AROUND[node.text].format(inline(args[0], typeset=True)))
    if node.text in _SIGNS and args[0].op == "name" and args[0].text.isalnum():
        return Node("name", _SIGNS[node.text] + args[0].text)
    if node.text in _SIGNS:
        return Node("call", _SIGNS[node.text], tuple(args))
    return written(node, tuple(args))


def _runs_on(node: Node, left: Node) -> bool:
    """Whether what follows `left` would look like part of it: (Σx)² is not Σx²."""
    if left.op == "*" and node.op != "^":
        return _runs_on(node, left.args[1])
    if left.text.startswith(tuple(_SIGNS.values())):
        return True
    return node.op == "^" and left.op == "name" and "²" in left.text
