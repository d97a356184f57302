"""The kinds of value in a skill file: formulas, prose with formulas in braces, and lists."""

import re
from collections.abc import Iterator, Mapping
from typing import Generic, NamedTuple, TypeVar

from srmtutor.bank.source import BankError, Place, PlacedText
from srmtutor.budget import spend
from srmtutor.formula.functions import argument_types
from srmtutor.formula.parse import MOST_NESTING, MOST_TOKENS, FormulaError, parse
from srmtutor.formula.tree import Node, depth_of, names_in, substitute, walk
from srmtutor.formula.values import LONGEST_TEXT

T = TypeVar("T")
_BRACES = re.compile(r"(\{\{|\}\}|\{[^{}]*\})")
_FORMAT = re.compile(r"(.*?)(?::(\+?)([0-9]?))?", re.DOTALL)
# A bar inside a quoted text belongs to the formula.
_PLURAL = re.compile(r"((?:[^|']|'[^']*')+)\|([^|]*)\|([^|]*)")


class Formula:
    """A parsed formula, with `trees` put in for the names that its case defines."""

    __slots__ = ("names", "place", "tree")

    def __init__(self, text: str, place: Place, trees: Mapping[str, Node]) -> None:
        try:
            self.tree = parse(text)
            if not names_in(self.tree).isdisjoint(trees):
                self.tree = substitute(self.tree, trees)
            for size, node in enumerate(walk(self.tree)):
                if size > MOST_TOKENS:
                    raise FormulaError("The formula is too long")
                if node.op == "call":
                    argument_types(node.text, len(node.args))
            spend(5 + size + len(text) / 20)
            if size >= MOST_NESTING and depth_of(self.tree) > MOST_NESTING:
                raise FormulaError(f"A formula may chain at most {MOST_NESTING} operations")
        except FormulaError as error:
            raise BankError(place, f"{error}, in {text[:60]}") from error
        self.place = place
        self.names = names_in(self.tree)


class Slot(NamedTuple):
    """A place in a text where a value is written.

    It is `{formula}`, `{formula:2}` with two decimals, or `{formula:+}` as a term of a sum.
    `{formula|one|many}` has `forms`: the words for a value of 1, and for any other.
    """

    formula: Formula
    signed: bool = False
    decimals: int | None = None
    forms: tuple[str, str] | None = None


class Prose:
    """A text as plain pieces and slots. `written` is its source, with its case's words put in."""

    __slots__ = ("names", "pieces", "place", "written")

    def __init__(
        self, text: PlacedText, words: Mapping[str, str], trees: Mapping[str, Node]
    ) -> None:
        self.place = text.place
        worded = _BRACES.sub(lambda found: words.get(found[0][1:-1], found[0]), text)
        spend(5 + len(worded) / 20)
        if len(worded) > LONGEST_TEXT:
            raise BankError(self.place, f"A text may have at most {LONGEST_TEXT} characters")
        self.written = worded
        self.pieces = tuple(self._piece(piece, trees) for piece in _BRACES.split(worded) if piece)
        slots = (piece for piece in self.pieces if isinstance(piece, Slot))
        self.names = frozenset[str]().union(*(slot.formula.names for slot in slots))

    def _piece(self, piece: str, trees: Mapping[str, Node]) -> str | Slot:
        if piece in ("{{", "}}"):
            return piece[0]
        if _BRACES.fullmatch(piece) and (found := _PLURAL.fullmatch(piece[1:-1])):
            text, one, many = found.groups()
            return Slot(Formula(text, self.place, trees), forms=(one, many))
        if _BRACES.fullmatch(piece) and (found := _FORMAT.fullmatch(piece[1:-1])):
            text, sign, decimals = found.groups()
            formula = Formula(text, self.place, trees)
            return Slot(formula, bool(sign), int(decimals) if decimals else None)
        if "{" in piece or "}" in piece:
            raise BankError(self.place, "A brace has no partner. Write {{ or }} for a plain one")
        return piece


class Many(Generic[T]):
    """A list, which may be written as its one item."""

    __slots__ = ("items",)

    def __init__(self, *items: T) -> None:
        self.items = items

    def __iter__(self) -> Iterator[T]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)
