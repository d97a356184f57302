"""A formula in a textbook's symbols."""

from collections.abc import Callable

from srmtutor.formula.tree import Node, inline
from srmtutor.model.blocks import Equation

ARITHMETIC = ("+", "-", "*", "/", "^", "neg", "@")
# Functions that a textbook writes out, item by item or over a whole vector.
ITEMWISE = (
    "sqrt",
    "exp",
    "ln",
    "log10",
    "abs",
    "xlny",
    "normal_table",
    "sign",
    "floor",
    "ceil",
    "whole",
)
OVER_ITEMS = ("sum", "mean", "prod", "min", "max")
OTHER_NOTATION = ("t_table", "z_table", "chi2_table", "choose", "transpose", "inverse")
_WRITTEN_AS = {
    "t_table": "t",
    "z_table": "z",
    "chi2_table": "χ²",
    "normal_table": "Φ",
    "choose": "C",
    "whole": "round",
}


def has_notation(node: Node) -> bool:
    """Whether this one operation is math, rather than a routine or a piece of logic."""
    written = (*ITEMWISE, *OVER_ITEMS, *OTHER_NOTATION)
    return node.op in ARITHMETIC or (node.op == "call" and node.text in written)


def written(node: Node, args: tuple[Node, ...]) -> Node:
    """One operation in its notation, on operands already in theirs."""
    match node.text:
        case "xlny":
            return Node("*", args=(args[0], Node("call", "ln", args[1:])))
        case "transpose":
            return Node("^", args=(args[0], Node("name", "T")))
        case "inverse":
            return Node("^", args=(args[0], Node("number", "-1")))
        case _:
            return Node(node.op, _WRITTEN_AS.get(node.text, node.text), args)


def in_symbols(node: Node, symbol: Callable[[str], str]) -> Node | None:
    """The formula for display, or None if any of it has no notation."""
    if node.op == "number":
        return node
    if node.op == "name":
        return Node("name", symbol(node.text))
    if not has_notation(node) and node.op != "index":
        return None
    args = [in_symbols(arg, symbol) for arg in node.args]
    return None if None in args else written(node, tuple(filter(None, args)))


def equation_of(*sides: Node | None) -> Equation:
    """An equation of those sides, leaving out any that is missing or repeats another."""
    return Equation(tuple({inline(side): side for side in sides if side}.values()))
