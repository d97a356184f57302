"""From text to a tree. Authors' formulas and learners' answers share the parser."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from srmtutor import TutorError
from srmtutor.formula.tree import COMPARISONS, PRECEDENCE, Node

MOST_TOKENS = 400
MOST_NESTING = 40
# The sign of a product that was typed without one, as in 2pi.
IMPLIED = "implied"

_TOKEN = re.compile(
    r"""(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
      | (?P<sign>(?:and|or|not)\b|[<>=!]=|[-+*/^@<>()\[\],.])
      | (?P<name>[A-Za-z][A-Za-z0-9_]*)
      | (?P<text>'[^']*')
      | (?P<stray>\S)""",
    re.VERBOSE,
)
_BINARY = {op: rank for op, rank in PRECEDENCE.items() if op not in ("neg", "not")}
_BINARY[IMPLIED] = PRECEDENCE["*"]


class FormulaError(TutorError):
    """A formula that cannot be read or computed. `position` counts characters from 0."""

    def __init__(self, cause: str, position: int | None = None) -> None:
        super().__init__(cause if position is None else f"{cause} (character {position + 1})")
        self.position = position


class Token(NamedTuple):
    """One number, name, text or sign, with the position of its first character."""

    kind: Literal["number", "name", "text", "sign", "end"]
    text: str
    position: int


@lru_cache(maxsize=4096)
def parse(text: str) -> Node:
    """Parse an author's formula into its tree."""
    return parse_tokens(list(_tokens(text)), len(text))


def parse_tokens(tokens: Sequence[Token], length: int) -> Node:
    """Parse tokens into a tree. `length` is their text's, to place a fault at its end."""
    if len(tokens) > MOST_TOKENS:
        raise FormulaError(f"A formula may have at most {MOST_TOKENS} numbers, names and signs")
    parser = _Parser([*tokens, Token("end", "", length)])
    tree = parser.expression()
    if parser.next.kind != "end":
        raise parser.unexpected()
    return tree


def _tokens(text: str) -> Iterator[Token]:
    for found in _TOKEN.finditer(text):
        match found.lastgroup:
            case "number" | "sign" | "name" as kind:
                yield Token(kind, found[0], found.start())
            case "text":
                yield Token("text", found[0][1:-1], found.start())
            case _:
                raise FormulaError(f"'{found[0]}' has no meaning in a formula", found.start())


class _Parser:
    """Builds a tree from tokens by precedence climbing."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self._rest = iter(tokens)
        self._nesting = 0
        self.next = next(self._rest)

    def expression(self, above: int = 0) -> Node:
        self._nesting += 1
        if self._nesting > MOST_NESTING:
            raise FormulaError(f"This is nested over {MOST_NESTING} deep", self.next.position)
        left = self._operand()
        previous = ""
        while self.next.kind == "sign" and _BINARY.get(self.next.text, 0) > above:
            _, op, position = self._take()
            if op == IMPLIED and previous == "/":
                raise FormulaError("Add brackets to show what you are dividing by", position)
            # Powers group from the right, so 2^3^2 is 2^(3^2).
            right = self.expression(_BINARY[op] - 1 if op == "^" else _BINARY[op])
            if op in COMPARISONS and previous in COMPARISONS:
                last = left.args[1] if left.op == "and" else left
                left = Node("and", args=(left, Node(op, args=(last.args[1], right))))
            else:
                left = Node("*" if op == IMPLIED else op, args=(left, right))
            previous = op
        self._nesting -= 1
        return left

    def unexpected(self) -> FormulaError:
        _, text, position = self.next
        if self.next.kind == "end":
            return FormulaError("Something is missing at the end", position)
        return FormulaError(f"'{text}' is not expected here", position)

    def _operand(self) -> Node:
        if self._accept("-"):
            return Node("neg", args=(self.expression(PRECEDENCE["neg"]),))
        if self._accept("+"):
            return self.expression(PRECEDENCE["neg"])
        if self._accept("not"):
            return Node("not", args=(self.expression(PRECEDENCE["not"]),))
        node = self._atom()
        while True:
            if opening := self._accept("["):
                node = Node("index", args=(node, *self._items(opening, "]")))
            elif self._accept("%"):
                node = Node("/", args=(node, Node("number", "100")))
            elif self._accept("."):
                if self.next.kind != "name":
                    raise self.unexpected()
                node = Node("field", self._take().text, (node,))
            else:
                return node

    def _atom(self) -> Node:
        if opening := self._accept("("):
            inner = self.expression()
            self._close(opening, ")")
            return inner
        if opening := self._accept("["):
            return Node("list", args=self._items(opening, "]"))
        if self.next.kind in ("sign", "end"):
            raise self.unexpected()
        kind, text, _ = self._take()
        if kind == "name" and (opening := self._accept("(")):
            return Node("call", text, self._items(opening, ")"))
        return Node(kind, text)

    def _items(self, opening: Token, closing: str) -> tuple[Node, ...]:
        items = [self.expression()]
        while self._accept(","):
            items.append(self.expression())
        self._close(opening, closing)
        return tuple(items)

    def _close(self, opening: Token, closing: str) -> None:
        if self.next.kind == "end":
            raise FormulaError("This bracket is never closed", opening.position)
        if not self._accept(closing):
            raise self.unexpected()

    def _accept(self, sign: str) -> Token | None:
        return self._take() if self.next.text == sign and self.next.kind == "sign" else None

    def _take(self) -> Token:
        taken = self.next
        self.next = next(self._rest, taken)
        return taken
