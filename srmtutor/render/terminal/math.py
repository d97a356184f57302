"""Equations laid out by sympy, with stacked fractions and roots.

sympy's own expressions reorder and simplify, even unevaluated. So each tree is wrapped in an
inert node, and only the printer's layout is used: the formula shown is the formula computed.
"""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

import sympy
from sympy.printing.pretty.pretty import PrettyPrinter
from sympy.printing.pretty.pretty_symbology import pretty_use_unicode
from sympy.printing.pretty.stringpict import prettyForm, stringPict

from srmtutor.formula.tree import Node, inline, needs_brackets
from srmtutor.model.blocks import Equation
from srmtutor.render.layout.means import BAR, distinct_sides, with_bars

# A prettyForm, which is sympy's rectangle of characters. sympy has no types.
Pretty = Any
_SIGNS = {"+": " + ", "-": " - ", "*": "⋅", "@": "⋅"}
_RAISED = dict(zip("0123456789-T", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ᵀ", strict=True))
_LOWERED = dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉", strict=True))
_BIG_SIGNS = {"sum": "Σ", "prod": "Π"}

pretty_use_unicode(True)


class Inert(sympy.Basic):  # type: ignore[misc]
    """A formula's node, wrapped so that sympy can print it but not rearrange it."""

    node: Node


def _inert(node: Node) -> Inert:
    wrapper = Inert()
    wrapper.node = node
    return wrapper


def _beside(*pictures: Pretty) -> Pretty:
    return prettyForm(*stringPict.next(*pictures))


def _is_one_line(picture: Pretty) -> bool:
    """Whether it is a line of text, with at most some bars over its letters."""
    *above, line = picture.picture
    is_on_baseline = picture.baseline == len(above)
    return is_on_baseline and not "".join(above).strip("_ ") and "╲╱" not in line


def _bracketed(picture: Pretty, left: str = "(", right: str = ")") -> Pretty:
    if _is_one_line(picture):
        return _beside(left, picture, right)
    return prettyForm(*picture.parens(left, right))


def _small(node: Node, alphabet: dict[str, str]) -> str | None:
    """Write a plain power or subscript in small characters, if there are such."""
    text = inline(node)
    return "".join(map(alphabet.__getitem__, text)) if set(text) <= alphabet.keys() else None


def _symbol(text: str) -> Pretty:
    """Draw any bar on the row above its letter, because combining marks drift in some terminals."""
    *barred, rest = text.split(BAR)
    if not barred:
        return prettyForm(text)
    bars = "".join("_".rjust(len(piece)) for piece in barred) + " " * len(rest)
    return prettyForm(f"{bars}\n{text.replace(BAR, '')}", baseline=1)


def _gap_before(node: Node) -> str:
    """Return the space that keeps Σ from running into a fraction's bar, or into a word."""
    is_word = node.op == "name" and node.text[:3].isalpha() and len(node.text) > 2
    return " " if node.op == "/" or is_word else ""


class _Printer(PrettyPrinter):  # type: ignore[misc]
    def picture(self, node: Node) -> Pretty:
        return self._print(_inert(node))

    def operand(self, node: Node, position: int) -> Pretty:
        picture = self.picture(node.args[position])
        return _bracketed(picture) if needs_brackets(node, position, stacked=True) else picture

    def _print_Inert(self, wrapper: Inert) -> Pretty:  # noqa: N802
        node = with_bars(wrapper.node)
        if node.op == "call":
            return self._call(node)
        if node.op == "list":
            return self._matrix(node)
        args = [self.operand(node, position) for position in range(len(node.args))]
        match node.op:
            case "neg":
                return _beside("-", " " if node.args[0].op == "/" else "", args[0])
            case "/":
                return prettyForm(*stringPict.stack(args[0], stringPict.LINE, args[1]))
            case "^":
                raised = _small(node.args[1], _RAISED) if _is_one_line(args[0]) else None
                return _beside(args[0], raised) if raised else args[0] ** args[1]
            case "index":
                lowered = _small(node.args[1], _LOWERED) if len(args) == 2 else None
                joined = lowered and not inline(node.args[0]).endswith((*_LOWERED.values(), ")"))
                return _beside(args[0], lowered if joined else self._listed(node.args[1:], "[]"))
            case op if op in _SIGNS:
                return _beside(args[0], _SIGNS[op], args[1])
            case _:
                return _symbol(node.text)

    def _call(self, node: Node) -> Pretty:
        first = node.args[0]
        if node.text == "sqrt":
            return self._print_nth_root(_inert(first), sympy.Integer(2))
        if node.text == "abs":
            return self._listed(node.args, "||")
        if node.text in _BIG_SIGNS and first.op not in ("+", "-", "neg"):
            return _beside(_BIG_SIGNS[node.text], _gap_before(first), self.picture(first))
        return _beside(_BIG_SIGNS.get(node.text, node.text), self._listed(node.args, "()"))

    def _listed(self, items: tuple[Node, ...], fences: str) -> Pretty:
        pieces = [piece for item in items for piece in (", ", self.picture(item))]
        return _bracketed(_beside(*pieces[1:]), *fences)

    def _matrix(self, node: Node) -> Pretty:
        rows = [
            [inline(cell) for cell in (row.args if row.op == "list" else [row])]
            for row in node.args
        ]
        # A row that is a formula, such as 2⋅[1, 2], is one cell.
        widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
        text = "\n".join("  ".join(map(str.rjust, row, widths)) for row in rows)
        return _bracketed(prettyForm(text, baseline=len(rows) // 2), "[", "]")


_PRINTER = _Printer({"use_unicode": True, "use_unicode_sqrt_char": False})


def equation_lines(equation: Equation, width: int) -> list[str]:
    """Lay an equation out, breaking it before an equals sign, or else between a sum's terms."""
    first, *others = distinct_sides(equation)
    line = _PRINTER.picture(first)
    margin = " " * min(line.width(), width // 5)
    room = width - len(margin) - 3
    done = []
    for side in others:
        pieces = list(_pieces(side, " = ", room))
        broken = line.width() + sum(piece.width() for piece in pieces) > width
        for position, piece in enumerate(pieces):
            starts_side = position == 0 and broken and side is not others[0]
            if starts_side or line.width() + piece.width() > width:
                done.append(line)
                line = _beside(margin, piece)
            else:
                line = _beside(line, piece)
    tall = any(each.height() > 1 for each in (*done, line))
    spacer = [""] if tall else []
    rows = (row for each in done for row in (*each.picture, *spacer))
    return [row.rstrip() for row in (*rows, *line.picture)]


def _pieces(node: Node, sign: str, room: int) -> Iterator[Pretty]:
    """Yield a side with the sign before it: whole if it fits, or else in pieces that do."""
    picture = _PRINTER.picture(node)
    if picture.width() <= room:
        yield _beside(sign, picture)
    elif node.op in ("+", "-") and not needs_brackets(node, 1, stacked=True):
        yield from _pieces(node.args[0], sign, room)
        yield from _pieces(node.args[1], _SIGNS[node.op], room)
    elif node.op in _SIGNS and max(_PRINTER.operand(node, n).width() for n in (0, 1)) <= room:
        yield _beside(sign, _PRINTER.operand(node, 0))
        yield _beside(f" {_SIGNS[node.op].strip()} ", _PRINTER.operand(node, 1))
    elif node.op in ("+", "-"):
        yield from _pieces(node.args[0], sign, room)
        yield from _flat(f"({inline(node.args[1], typeset=True)})", _SIGNS[node.op], room)
    else:
        yield from _flat(inline(node, typeset=True), sign, room)


def _flat(text: str, sign: str, room: int) -> Iterator[Pretty]:
    """Wrap a formula that is too wide to stack, written as it would be typed."""
    for position, row in enumerate(textwrap.wrap(text, max(room, 10), break_on_hyphens=False)):
        yield prettyForm(("   " if position else sign) + row)
