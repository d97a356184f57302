"""Slips of arithmetic: counts, signs, powers, and what is left out, added or wrongly grouped."""

from collections.abc import Iterator

import numpy as np

from srmtutor.checker.slips.change import Change, Piece, built, is_count, number, with_arg
from srmtutor.formula.tree import Node, walk

SUMS = ("+", "-")
PRODUCTS = ("*", "/")
_OFF_BY = {1: 1.0, -1: 1.0, 2: 0.15, -2: 0.25}
_SPREADING = ("sqrt", "ln", "exp", "abs", "sum", "mean")


def miscounts(piece: Piece) -> Iterator[Change]:
    """Yield a count that is off by one or two."""
    node = piece.node
    if node.op not in ("name", *SUMS) and piece.function not in ("len", "whole"):
        return
    if not is_count(piece.value):
        return
    weight = 13 if node.op in SUMS else 5
    if np.ndim(piece.value):
        weight = 1
    for offset, share in _OFF_BY.items():
        yield Change(_shifted(node, offset), weight * share)


def _shifted(node: Node, offset: int) -> Node:
    """Add a whole number, folding it into any that ends the sum: n - 1 less 1 is n - 2."""
    if node.op in SUMS and node.args[1].op == "number" and node.args[1].text.isdigit():
        constant = int(node.args[1].text)
        offset += constant if node.op == "+" else -constant
        node = node.args[0]
    if offset == 0:
        return node
    return Node("+" if offset > 0 else "-", args=(node, number(abs(offset))))


def signs(piece: Piece) -> Iterator[Change]:
    """Yield a wrong sign, or one operation in place of another."""
    node = piece.node
    if node.op == "name":
        if np.min(piece.value, initial=0) < 0:
            yield piece.becomes("-x", 6, "get the sign of {old} wrong")
        else:
            yield piece.becomes("-x", 0.5, "get the sign of {old} wrong")
    elif node.op == "neg":
        yield piece.becomes("a", 7, "leave out the minus sign of {old}")
    elif piece.is_step:
        yield piece.becomes("-x", 3, "get the sign of {old} wrong")
    if node.op in SUMS:
        left, right = node.args
        if node.op == "+":
            yield Change(built("a - b", a=left, b=right), 5, "subtract {it}, not add it", right)
            yield piece.becomes("a*b", 0.5)
        else:
            yield Change(built("a + b", a=left, b=right), 6, "add {it}, not subtract it", right)
            yield piece.becomes("b - a", 6, "subtract the wrong way round, as {new}")
            yield piece.becomes("a/b", 0.7)
    if np.ndim(piece.value) and np.min(piece.value, initial=0) < 0:
        yield piece.becomes("abs(x)", 2, "ignore the minus signs in {old}")


def quotients(piece: Piece) -> Iterator[Change]:
    """Yield a product or a ratio that is taken the wrong way."""
    node = piece.node
    if node.op == "*":
        left, right = node.args
        yield Change(built("a/b", a=left, b=right), 2, "divide by {it}, not multiply", right)
        yield piece.becomes("b/a", 1.5, "divide by {it}, not multiply")
        yield piece.becomes("a + b", 1)
    elif node.op == "/":
        left, right = node.args
        yield Change(built("a*b", a=left, b=right), 3, "multiply by {it}, not divide", right)
        yield piece.becomes("b/a", 5, "turn {old} upside down")
        yield piece.becomes("a - b", 0.5)
        yield piece.becomes("a/(a + b)", 0.5)
        yield piece.becomes("a/(b - a)", 0.4)
        if left.op == "*":
            first, second = left.args
            yield Change(built("a*c/b", a=first, b=second, c=right), 3)
            yield Change(built("c*b/a", a=first, b=second, c=right), 1)
    if piece.is_step and node.op != "/":
        yield piece.becomes("1/x", 1, "take the reciprocal of {old}")


def omissions(piece: Piece) -> Iterator[Change]:
    """Yield a term, a factor or a divisor that is left out.

    Nobody takes a formula's own constant, such as the 2 of 2⋅(a + b), for the whole step.
    """
    return (each for each in _omissions(piece) if not (piece.is_step and each.new.op == "number"))


def _omissions(piece: Piece) -> Iterator[Change]:
    node = piece.node
    if node.op not in (*SUMS, *PRODUCTS):
        return
    left, right = node.args
    words = {"*": "leave out the factor {it}", "/": "leave out the division by {it}"}.get(
        node.op, "leave out the term {it}"
    )
    yield Change(left, 7, words, right)
    if node.op in ("+", "*"):
        yield Change(right, 7 if left.op != node.op else 2, words, left)
    elif node.op == "/":
        yield piece.becomes("1/b", 1, "leave out the factor {it}")
    else:
        yield piece.becomes("-b", 1.5, words)
        yield piece.becomes("b", 8 if left == number(1) else 2)
    if node.op == "*" and left.op == "neg":
        yield Change(built("-b", b=right), 7, words, left.args[0])


def additions(piece: Piece) -> Iterator[Change]:
    """Yield a root, a square, a complement or a factor that does not belong."""
    node = piece.node
    if node.op in ("neg", "list"):
        return
    weight = 3 if piece.is_step or node.op == "name" else 0.7
    if piece.function != "sqrt":
        yield piece.becomes("x^2", weight, "square {old}")
    if node.op != "^":
        yield piece.becomes("sqrt(x)", weight, "take the square root of {old}")
    is_complement = node.op == "-" and node.args[0] == number(1)
    if not is_complement and np.all((piece.value >= 0) & (piece.value <= 1)):
        yield piece.becomes("1 - x", 1.5 * weight)
    if piece.is_step or node.op == "name":
        share = 1 if piece.is_step else 0.4
        yield piece.becomes("2*x", 2 * share, "double {old}")
        yield piece.becomes("x/2", 2 * share, "halve {old}")
        yield piece.becomes("ln(x)", 0.6 * share, "take the logarithm of {old}")
        yield piece.becomes("exp(x)", 0.8 * share, "exponentiate {old}")
    if (piece.is_step or node.op in SUMS) and not is_count(piece.value):
        yield piece.becomes("1 + x", 0.8)
        yield piece.becomes("x - 1", 0.8)


def powers(piece: Piece) -> Iterator[Change]:
    """Yield a power that is left out or wrongly worked."""
    if piece.node.op != "^":
        return
    base, power = piece.node.args
    if power == number(2):
        yield piece.becomes("a", 8, "leave {it} unsquared")
        yield piece.becomes("2*a", 1, "double {it}, not square it")
        yield piece.becomes("sqrt(a)", 0.7)
        yield piece.becomes("a^4", 0.7, "square {it} twice")
        if np.min(piece.value_of(base), initial=0) < 0:
            yield piece.becomes("abs(a)", 3, "take the size of {it}, not its square")
            yield piece.becomes("a*abs(a)", 3, "keep the minus sign when squaring {it}")
    else:
        yield piece.becomes("a", 4, "leave out the power in {old}")
        yield piece.becomes("a*b", 2)
        yield piece.becomes("b^a", 0.7)


def constants(piece: Piece) -> Iterator[Change]:
    """Yield a formula's own whole number, misremembered."""
    node = piece.node
    if node.op not in (*SUMS, *PRODUCTS, "^", "index", "call"):
        return
    if node.op == "*" and number(2) in node.args and "n" in piece.others:
        # BIC's charge for a parameter, in place of AIC's.
        yield Change(with_arg(node, node.args.index(number(2)), built("ln(n)")), 1)
    for position, arg in enumerate(node.args):
        if arg.op == "number" and arg.text.isdigit() and int(arg.text) < 20:
            for value in (int(arg.text) - 1, int(arg.text) + 1):
                if value > 1 or (value == 1 and node.op not in (*PRODUCTS, "^")):
                    weight = 4 if node.op == "index" else 1.2
                    yield Change(with_arg(node, position, number(value)), weight)


def groupings(piece: Piece) -> Iterator[Change]:
    """Yield a bracket that takes in too much or too little."""
    words = "group it as {new}, not {old}"
    node = piece.node
    if _spreads(node):
        inner = node.args[0]
        if inner.op in (*SUMS, *PRODUCTS):
            left, right = (with_arg(node, 0, arg) for arg in inner.args)
            yield Change(with_arg(inner, 0, left), 2.5, words)
            yield Change(with_arg(inner, 1, right), 1.2, words)
            yield Change(Node(inner.op, args=(left, right)), 2, words)
        elif _spreads(inner):
            yield Change(with_arg(inner, 0, with_arg(node, 0, inner.args[0])), 3, words)
    if node.op not in (*SUMS, *PRODUCTS):
        return
    for position, arg in enumerate(node.args):
        if _spreads(arg):
            yield Change(with_arg(arg, 0, with_arg(node, position, arg.args[0])), 1.5, words)
        elif arg.op in (*SUMS, *PRODUCTS):
            # The operation takes only the nearer operand of its neighbor: a + b*c is (a + b)*c.
            nearer = 1 - position
            inner = with_arg(node, position, arg.args[nearer])
            yield Change(with_arg(arg, nearer, inner), 1.5, words)
    left, right = node.args
    if _spreads(left) and with_arg(left, 0, right) == with_arg(right, 0, right):
        joined = Node(node.op, args=(left.args[0], right.args[0]))
        yield Change(with_arg(left, 0, joined), 1.5, words)


def _spreads(node: Node) -> bool:
    """Whether it acts on one operand, and so can be applied to too much or too little."""
    return node.op in ("^", "neg") or (node.op == "call" and node.text in _SPREADING)


def early_stops(piece: Piece) -> Iterator[Change]:
    """Yield a step that is left unfinished, at some piece deep inside it."""
    if piece.is_step:
        inner = (each for arg in piece.node.args for each in walk(arg) if each is not arg)
        for each in dict.fromkeys(inner):
            if each.op != "number":
                yield Change(each, 1 if each.args else 0.4, "stop at {new}")
