"""Slips with the numbers themselves: one taken for another, or one copied wrongly."""

from collections.abc import Iterator

import numpy as np

from srmtutor.checker.slips.change import Change, Piece, built, is_count, number
from srmtutor.formula.tree import Node, names_in, walk
from srmtutor.formula.values import Value, shape_of
from srmtutor.rounding import plain

_MOST_OTHERS = 12


def likeness(one: str, other: str, values: tuple[Value, Value]) -> float:
    """Say how easily one named value is taken for another, from 0 for never to about 10."""
    first, second = values
    if one == other or shape_of(first) != shape_of(second):
        return 0.0
    weight = 1.0
    sizes = sorted(float(np.abs(each).max(initial=0)) for each in values)
    if sizes[1] <= 10 * sizes[0]:
        weight *= 2
    if is_count(first) != is_count(second):
        weight /= 3
    if one[0] == other[0] or one[-1] == other[-1]:
        weight *= 2.5
    return weight


def confusions(piece: Piece) -> Iterator[Change]:
    """Yield another given, or another step's result, in place of this one."""
    node = piece.node
    if node.op == "name":
        weights = {
            name: likeness(node.text, name, (piece.value, value))
            for name, value in piece.others.items()
        }
        for name in sorted(weights, key=weights.__getitem__, reverse=True)[:_MOST_OTHERS]:
            if weights[name]:
                yield Change(Node("name", name), weights[name])
        if isinstance(piece.value, float) and is_count(piece.value):
            yield Change(number(1), 0.7)
        if np.ndim(piece.value) == 1:
            yield piece.becomes("reverse(x)", 0.7, "take {old} in reverse order")
    elif node.op in ("+", "-") and isinstance(piece.value, float) and is_count(piece.value):
        yield from (Change(count, 0.7) for count in _counts(piece))


def wrong_divisors(piece: Piece) -> Iterator[Change]:
    """Yield a total that is divided by how many items it has, in place of another count."""
    if piece.node.op != "/":
        return
    total, divisor = piece.node.args
    if not is_count(piece.value_of(divisor)):
        return
    for node in walk(total):
        if node.op == "call" and node.text == "sum":
            (items,) = node.args
            words = "divide by the number of values of {it}"
            yield Change(built("a/len(b)", a=total, b=items), 3, words, items)


def extra_counts(piece: Piece) -> Iterator[Change]:
    """Yield a step that is scaled by a count where it should not be, as by n or its root."""
    if not piece.is_step:
        return
    for count in _counts(piece):
        trees = {"x": piece.node, "n": count}
        yield Change(built("x/n", **trees), 0.8, "divide by {it} as well", count)
        yield Change(built("x*n", **trees), 0.5, "multiply by {it} as well", count)
        yield Change(built("x/(n - 1)", **trees), 0.2, "divide by {it} - 1 as well", count)
        yield Change(built("x/sqrt(n)", **trees), 0.3, "divide by the root of {it} as well", count)


def extra_terms(piece: Piece) -> Iterator[Change]:
    """Yield a sum with a number in it that does not belong there, such as an intercept."""
    if not piece.is_step or piece.node.op not in ("+", "-", "*"):
        return
    used = names_in(piece.node)
    unused = [name for name in piece.others if name not in used]
    for name in unused[:_MOST_OTHERS]:
        if isinstance(piece.others[name], float):
            term = Node("name", name)
            yield Change(built("x + a", x=piece.node, a=term), 0.6, "add {it} as well", term)
            yield Change(built("x - a", x=piece.node, a=term), 0.2, "subtract {it} as well", term)


def _counts(piece: Piece) -> list[Node]:
    """List the names at hand that could be counts."""
    counts = [
        Node("name", name)
        for name, value in piece.others.items()
        if isinstance(value, float) and value > 1 and is_count(value)
    ]
    return counts[:_MOST_OTHERS]


def miscopies(piece: Piece) -> Iterator[Change]:
    """Yield a number whose point has moved, or two of whose digits have changed places."""
    if piece.node.op != "name" and not piece.is_step:
        return
    words = "put the decimal point of {old} in the wrong place, as {new}"
    for pattern, weight in {"10*x": 0.6, "x/10": 0.6, "100*x": 0.3, "x/100": 0.3}.items():
        yield piece.becomes(pattern, weight, words)
    if piece.node.op != "name" or not isinstance(piece.value, float):
        return
    text = plain(piece.value)
    if len(text) > 8:
        return
    for position in range(len(text) - 1):
        pair = text[position : position + 2]
        if pair.isdigit() and pair[0] != pair[1]:
            swapped = text[:position] + pair[::-1] + text[position + 2 :]
            yield Change(Node("number", plain(float(swapped))), 0.25, "copy {old} as {new}")
