"""Slips with functions: roots and logarithms, the printed tables, and sums over vectors."""

from collections.abc import Iterator

import numpy as np

from srmtutor.checker.slips.change import IN_PLACE, Change, Piece, built, number, with_arg
from srmtutor.formula.tree import Node
from srmtutor.rounding import plain
from srmtutor.stats.tables import TAILS

_LONGEST_SUM = 12
_BASE_TEN = "take logarithms to base 10, not e"
_BASE_TWO = "take logarithms to base 2, not e"
_NO_LOGARITHM = "leave out the logarithm"
_NORMAL_FOR_T = "use the normal table, not the t table"

# For each function, what may be worked in its place. x is the call, and a and b its arguments.
MIX_UPS: dict[str, list[tuple[str, float, str]]] = {
    "sqrt": [
        ("a", 10, "leave out the square root"),
        ("a^2", 0.7, IN_PLACE),
        ("sqrt(1 + a)", 1.5, IN_PLACE),
    ],
    "ln": [
        ("a", 5, _NO_LOGARITHM),
        ("log10(a)", 8, _BASE_TEN),
        ("ln(a)/ln(2)", 1.5, _BASE_TWO),
        ("2", 1, IN_PLACE),
    ],
    "xlny": [("a*b", 3, _NO_LOGARITHM), ("x/ln(10)", 8, _BASE_TEN), ("x/ln(2)", 1.5, _BASE_TWO)],
    "log10": [("a", 5, _NO_LOGARITHM), ("ln(a)", 8, "take logarithms to base e, not 10")],
    "exp": [
        ("a", 8, "leave out the exponential"),
        ("10^a", 3, "raise 10 to the power, not e"),
        ("exp(-a)", 3, "get the sign of the exponent {it} wrong"),
        ("ln(a)", 0.7, IN_PLACE),
        ("1 + a", 0.7, IN_PLACE),
    ],
    "abs": [("a", 6, "leave out the absolute value"), ("a^2", 2, IN_PLACE)],
    "sign": [("1", 5, "leave out the sign of {it}")],
    "sum": [("mean(a)", 4, "average {it}, not add it up")],
    "mean": [
        ("sum(a)", 6, "add up {it}, but not divide by how many there are"),
        ("sum(a)/(len(a) - 1)", 4, "divide by one too few when averaging {it}"),
        ("sum(a)/(len(a) + 1)", 1, "divide by one too many when averaging {it}"),
        ("median(a)", 0.7, IN_PLACE),
    ],
    "median": [("mean(a)", 4, IN_PLACE)],
    "prod": [("sum(a)", 3, IN_PLACE)],
    "var": [("x*(len(a) - 1)/len(a)", 6, "divide by one too many in {old}")],
    "sd": [("x*sqrt((len(a) - 1)/len(a))", 6, "divide by one too many in {old}")],
    "t_table": [("z_table(b)", 6, _NORMAL_FOR_T), ("2", 1, IN_PLACE), ("1.96", 1, IN_PLACE)],
    "z_table": [("2", 1, IN_PLACE)],
    "normal_table": [("x - 0.5", 0.7, IN_PLACE), ("1/(1 + exp(-a))", 1, IN_PLACE)],
}
_OPPOSITES = [("min", "max"), ("argmin", "argmax"), ("first", "last"), ("floor", "ceil")]
_OPPOSITE = dict(_OPPOSITES) | {other: one for one, other in _OPPOSITES}
_TAIL_POSITIONS = {"t_table": 1, "chi2_table": 1, "z_table": 0}


def mix_ups(piece: Piece) -> Iterator[Change]:
    """Yield a function that is left out, or mistaken for another."""
    for pattern, weight, words in MIX_UPS.get(piece.function, ()):
        yield piece.becomes(pattern, weight, words)
    if opposite := _OPPOSITE.get(piece.function):
        yield Change(Node("call", opposite, piece.node.args), 4)
    if piece.function in ("min", "max") and len(piece.node.args) == 1:
        yield piece.becomes("mean(a)", 1)
    if piece.function == "xlny":
        yield piece.becomes("ln(b)", 2, "leave out the factor {it}")


def lost_weights(piece: Piece) -> Iterator[Change]:
    """Yield a plain average in place of a weighted one."""
    node = piece.node
    words = "take the plain average {new}, with no weights"
    if node.op == "/":
        node = node.args[0]
    if node.op == "+" and all(term.op == "*" for term in node.args):
        left, right = node.args
        for one, other in zip(left.args, right.args, strict=True):
            yield Change(built("(a + b)/2", a=one, b=other), 1.5, words)
    elif node.op == "call" and node.text == "sum" and node.args[0].op == "*":
        for factor in node.args[0].args:
            yield Change(built("mean(a)", a=factor), 1.5, words)


def wrong_columns(piece: Piece) -> Iterator[Change]:
    """Yield a critical value that is read from another column of its table."""
    position = _TAIL_POSITIONS.get(piece.function)
    if position is None:
        return
    right = piece.value_of(piece.node.args[position])
    for tail in TAILS:
        weight = 6 if np.isclose(tail, 2 * right) or np.isclose(tail, right / 2) else 1
        column = Node("number", plain(tail))
        words = "read the table's column for a tail of {it}"
        yield Change(with_arg(piece.node, position, column), weight, words, column)


def missed_items(piece: Piece) -> Iterator[Change]:
    """Yield a sum in which one item is left out, or has the wrong sign."""
    if piece.function not in ("sum", "mean"):
        return
    (term,) = piece.node.args
    items = piece.value_of(term)
    if np.ndim(items) != 1 or not 1 < len(items) <= _LONGEST_SUM:
        return
    count = number(len(items))
    for position in range(1, len(items) + 1):
        weight = {1: 2, len(items): 3}.get(position, 0.8)
        trees = {"a": term, "i": number(position), "n": count}
        words = f"leave item {position} out of {{old}}"
        if piece.function == "sum":
            yield Change(built("sum(a) - a[i]", **trees), weight, words)
        else:
            yield Change(built("(sum(a) - a[i])/n", **trees), weight / 2, words)
            yield Change(built("(sum(a) - a[i])/(n - 1)", **trees), weight / 2, words)
        if piece.function == "sum" and items[position - 1] < 0:
            words = f"get the sign of item {position} wrong in {{old}}"
            yield Change(built("sum(a) - 2*a[i]", **trees), 0.6, words)
