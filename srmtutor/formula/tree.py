"""A formula as a tree, which is both computed and shown."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec import Struct

COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
PRECEDENCE = {
    "or": 1,
    "and": 2,
    "not": 3,
    **dict.fromkeys(COMPARISONS, 4),
    "+": 5,
    "-": 5,
    "*": 6,
    "/": 6,
    "@": 6,
    "neg": 7,
    "^": 8,
}
ATOM = 9
_PLUS_OR_MINUS = re.compile(r" [-+−] ")
_IN_BRACKETS = re.compile(r"[(\[].*[)\]]|\|.*\|")


class Node(Struct, frozen=True, array_like=True, omit_defaults=True, cache_hash=True, gc=False):
    """One operation, or one leaf.

    `op` is a key of PRECEDENCE, with its operands in `args`, or one of:

    - "number", "name" or "text": a leaf, spelled in `text`;
    - "call": the function `text` of `args`;
    - "list": a vector of `args`, or a matrix if they are lists;
    - "index": `args[0]` at the positions `args[1:]`;
    - "field": the field `text` of the record `args[0]`.

    In a tree for display, a name holds its symbol and a number may be negative.
    """

    op: str
    text: str = ""
    args: tuple["Node", ...] = ()


def walk(node: Node) -> Iterator[Node]:
    """Yield the node and all below it, each before its operands, from left to right."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += node.args[::-1]


def depth_of(node: Node) -> int:
    """Count the levels of the tree. A leaf has one."""
    return 1 + max(map(depth_of, node.args), default=0)


@lru_cache(maxsize=4096)
def names_in(node: Node) -> frozenset[str]:
    """Collect the names that the formula reads."""
    return frozenset(each.text for each in walk(node) if each.op == "name")


def substitute(node: Node, trees: Mapping[str, Node]) -> Node:
    """The formula with each name in `trees` replaced by its tree."""
    if node.op == "name":
        return trees.get(node.text, node)
    return Node(node.op, node.text, tuple(substitute(arg, trees) for arg in node.args))


def needs_brackets(parent: Node, position: int, *, stacked: bool) -> bool:
    """Whether that operand must be bracketed. `stacked` is for fractions and raised powers."""
    child = parent.args[position]
    if parent.op not in PRECEDENCE:
        return parent.op in ("index", "field") and position == 0 and child.op in PRECEDENCE
    if stacked and (parent.op == "/" or (parent.op == "^" and position == 1)):
        return False
    if stacked and position == 0 and _runs_on(child, parent.op):
        return True
    if _is_signed(child, stacked) and (position == 1 or parent.op in ("^", "neg")):
        return parent.op not in (*COMPARISONS, "and", "or")
    outer, inner = PRECEDENCE[parent.op], _precedence(child)
    if parent.op == "^":
        return inner <= outer
    if stacked and child.op == "/":
        return False
    return inner < outer or (inner == outer and position == 1)


def _precedence(node: Node) -> int:
    """How tightly it binds. A symbol that is itself a sum, such as "n - k", binds as one."""
    if node.op == "name" and _PLUS_OR_MINUS.search(_IN_BRACKETS.sub("", node.text)):
        return PRECEDENCE["+"]
    return PRECEDENCE.get(node.op, ATOM)


def _runs_on(left: Node, op: str) -> bool:
    """Whether what follows would look like part of it: (Σx)² is not Σx², nor (R²)² R²²."""
    if left.op == "name":
        return op == "^" and left.text.endswith(("²", "³"))
    return op in ("^", "*") and left.op == "call" and left.text in ("sum", "prod")


def _is_signed(node: Node, stacked: bool) -> bool:
    """Whether it is written with a leading minus."""
    if node.op == "*" or (node.op == "/" and not stacked):
        return _is_signed(node.args[0], stacked)
    return node.op == "neg" or (node.op == "number" and node.text.startswith("-"))


def inline(node: Node, *, typeset: bool = False) -> str:
    """The formula on one line: as it could be typed, or `typeset` with dots and small squares."""
    if node.op in ("number", "name"):
        return node.text
    args = [inline(arg, typeset=typeset) for arg in node.args]
    for position, text in enumerate(args):
        if needs_brackets(node, position, stacked=False):
            args[position] = f"({text})"
    match node.op:
        case "text":
            return f"'{node.text}'"
        case "call":
            return f"{node.text}({', '.join(args)})"
        case "list":
            return f"[{', '.join(args)}]"
        case "index":
            return f"{args[0]}[{', '.join(args[1:])}]"
        case "field":
            return f"{args[0]}.{node.text}"
        case "neg":
            return f"-{args[0]}"
        case "not":
            return f"not {args[0]}"
        case "*" | "@" if typeset:
            return "⋅".join(args)
        case "^" if typeset and args[1] == "2" and not _runs_on(node.args[0], "^"):
            return f"{args[0]}²"
        case "*" | "/" | "^":
            return node.op.join(args)
        case _:
            return f" {node.op} ".join(args)
