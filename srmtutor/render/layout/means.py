"""The mean of a single letter as the books write it, with a bar."""

import re
import unicodedata

from srmtutor.formula.tree import Node, inline
from srmtutor.model.blocks import Equation

BAR = "\N{COMBINING MACRON}"
_MEAN = re.compile(r"\bmean\(([A-Za-zα-ω])([₀-₉ₐ-ₜᵢⱼ]*)\)")


def with_bars(node: Node) -> Node:
    """Make mean(x₁) a barred symbol if this node is that call, or a symbol that spells it."""
    if node.op == "call" and node.text == "mean" and _MEAN.fullmatch(inline(node)):
        node = Node("name", inline(node))
    if node.op != "name":
        return node
    return Node("name", unicodedata.normalize("NFC", _MEAN.sub(rf"\1{BAR}\2", node.text)))


def distinct_sides(equation: Equation) -> list[Node]:
    """List an equation's sides, less any that would be shown just as its symbol is."""
    first, *others = equation.sides
    return [first, *(side for side in others if with_bars(side) != with_bars(first))]
