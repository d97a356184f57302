"""One small change to a piece of a formula, and what the kinds of change know of that piece."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from srmtutor.formula.parse import parse
from srmtutor.formula.tree import Node, substitute
from srmtutor.formula.values import Value, is_whole

IN_PLACE = "use {new} in place of {old}"


class Change(NamedTuple):
    """What to put in place of a piece, and how that is said.

    `weight` is how usual the slip is: 10 or more for the commonest, and under 1 for a rare one.
    `words` follow "One way is to", and may write the piece as {old}, its replacement as {new}, and
    `about` as {it}.
    """

    new: Node
    weight: float
    words: str = IN_PLACE
    about: Node | None = None


@dataclass(frozen=True)
class Piece:
    """A piece of a formula whose value is a number, a vector or a matrix.

    `others` are the numeric names that could be mistaken for it. A piece `is_step` if it is a
    step's whole formula.
    """

    node: Node
    value_of: Callable[[Node], Value]
    others: Mapping[str, Value]
    is_step: bool

    @property
    def value(self) -> Value:
        return self.value_of(self.node)

    @property
    def function(self) -> str:
        """The name of the function that it calls, if it does."""
        return self.node.text if self.node.op == "call" else ""

    def becomes(self, pattern: str, weight: float, words: str = IN_PLACE) -> Change:
        """Make a change from a pattern, in which x is the piece, and a and b are its operands."""
        operands = dict(zip("ab", self.node.args, strict=False))
        return Change(built(pattern, x=self.node, **operands), weight, words, operands.get("a"))


def built(pattern: str, **trees: Node) -> Node:
    """Make a formula from a pattern such as `a/b`, with a tree for each of its names."""
    return substitute(_pattern(pattern), trees)


_pattern = lru_cache(maxsize=512)(parse)


@cache
def number(value: int) -> Node:
    """Make the leaf for a whole number."""
    return Node("number", str(value))


def is_count(value: Value) -> bool:
    """Whether the value could be a count, or a vector of counts."""
    if isinstance(value, float):
        return value >= 0 and is_whole(value)
    return is_whole(value) and bool((value >= 0).all())


def with_arg(node: Node, position: int, arg: Node) -> Node:
    """Copy the node with one operand replaced."""
    return Node(node.op, node.text, (*node.args[:position], arg, *node.args[position + 1 :]))


def replaced(node: Node, trees: Mapping[Node, Node]) -> Node:
    """Copy the formula with every occurrence of each piece in `trees` replaced."""
    if node in trees:
        return trees[node]
    if not node.args:
        return node
    return Node(node.op, node.text, tuple(replaced(arg, trees) for arg in node.args))
