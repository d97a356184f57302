"""A formula's tree as the parts that a typesetter sets: signs, fences, fractions and scripts."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from srmtutor.formula.tree import Node, needs_brackets, walk
from srmtutor.render.layout.means import with_bars

Part = dict[str, Any]

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᵀ"
_LOWERED = "₀-₎ₐ-ₜᵢⱼ"
# A hyphen beside a word joins it to the next. Between letters it is a minus.
_WORD = r"[A-Za-z]{4,}-(?=[A-Za-z])|[A-Za-z]+(?:'s\b|-[A-Za-z]{2,})*"
_PIECE = re.compile(
    rf"(?P<base>.[\u0300-\u036f]+|{_WORD}|[0-9]+(?:[.,][0-9]+)*|.)"
    rf"(?P<scripts>[{_RAISED}{_LOWERED}*]*)",
    re.DOTALL,
)
# Unicode lacks most small letters, so a symbol runs its subscript on. These shapes are taken for
# that: a word after a raised or script letter, variables after a capital, and a last capital.
_RUN_ON = re.compile(
    rf"([A-Z][{_RAISED}]|[\N{{SCRIPT CAPITAL H}}-\N{{SCRIPT SMALL O}}])([a-z]+)"
    r"|([A-Z])([u-z]{2})"
    r"|([A-Z]?[a-z]+)([A-Z])"
)
_SPACED_SIGN = re.compile(" ([−+=<>≤≥]) ")
_PRODUCT = re.compile(r"[w-z]{2,3}")
_SIGNS = {"-": "−", "'": "′"}
_BIG_SIGNS = {"sum": "∑", "prod": "∏"}
_FENCES = {"abs": "||", "floor": "⌊⌋", "ceil": "⌈⌉"}


def math_data(node: Node) -> Part:
    """Turn a formula into the nested parts that a typesetter sets."""
    node = with_bars(node)
    match node.op:
        case "call":
            return _call(node)
        case "list":
            rows = (row.args if row.op == "list" else [row] for row in node.args)
            return {"kind": "matrix", "rows": [[math_data(cell) for cell in row] for row in rows]}
        case "neg":
            return _row([_sign("−"), _operand(node, 0)])
        case "/":
            return {"kind": "fraction", "above": _operand(node, 0), "below": _operand(node, 1)}
        case "^":
            base = _operand(node, 0)
            return _scripted(_fenced(base) if base.get("raised") else base, _operand(node, 1))
        case "index":
            return _indexed(node)
        case "+" | "-" | "*" | "@":
            return _row([_operand(node, 0), _sign(_operator(node)), _operand(node, 1)])
        case _:
            return _symbol(node.text)


def _operand(node: Node, position: int) -> Part:
    operand = math_data(node.args[position])
    return _fenced(operand) if needs_brackets(node, position, stacked=True) else operand


def _operator(node: Node) -> str:
    if node.op in ("+", "-"):
        return _SIGNS.get(node.op, node.op)
    # A dot between numbers is too like a decimal point.
    return "⋅" if any(each.op == "name" for each in walk(node)) else "×"


def _call(node: Node) -> Part:
    first = node.args[0]
    if node.text == "sqrt":
        return {"kind": "root", "body": math_data(first)}
    if node.text in _FENCES:
        return _fenced(math_data(first), _FENCES[node.text])
    if node.text not in _BIG_SIGNS:
        return _row([_symbol(node.text), _fenced(_listed(node.args))])
    terms = math_data(first)
    bare = first.op not in ("+", "-", "neg")
    return _row([_sign(_BIG_SIGNS[node.text]), terms if bare else _fenced(terms)])


def _indexed(node: Node) -> Part:
    base = _operand(node, 0)
    positions = _listed(node.args[1:])
    # A subscript on the end of a phrase would seem to belong to its last word.
    phrase = base["kind"] == "row" and not node.args[0].text.endswith(("'", "′", "|"))
    if phrase or base.get("lowered"):
        return _row([base, _fenced(positions, "[]")])
    return _scripted(base, below=positions)


def _symbol(text: str) -> Part:
    """Set a name or a number as the bank spells it, such as σ²ₜ₊₁, se(b₁) or Change in AIC."""
    if run_on := _RUN_ON.fullmatch(text):
        base, subscript = filter(None, run_on.groups())
        return _scripted(_symbol(base), below=_symbol(subscript))
    return _row(_pieces(text))


def _pieces(text: str) -> Iterator[Part]:
    for piece in _PIECE.finditer(_SPACED_SIGN.sub(r"\1", text.replace(" - ", " − "))):
        base, scripts = piece.groups()
        if _PRODUCT.fullmatch(base):
            yield from map(_atom, base[:-1])
            base = base[-1]
        lowered = "".join(re.findall(f"[{_LOWERED}]", scripts))
        raised = "".join(each for each in scripts if each not in lowered).replace("*", "∗")
        above, below = (
            _row(map(_atom, unicodedata.normalize("NFKC", small))) if small else None
            for small in (raised, lowered)
        )
        yield _scripted(_atom(base), above, below) if scripts else _atom(base)


def _atom(text: str) -> Part:
    letter, *accents = list(unicodedata.normalize("NFD", text))
    if letter.isalpha() and len(accents) == 1 and unicodedata.combining(accents[0]):
        return {"kind": "accent", "letter": letter, "accent": accents[0]}
    if len(text) == 1 and text not in " %/":
        return {"kind": "letter", "text": _SIGNS.get(text, text)}
    return {"kind": "word", "text": text.replace("'", "’")}


def _sign(text: str) -> Part:
    return {"kind": "sign", "text": text}


def _row(items: Iterable[Part]) -> Part:
    listed = list(items)
    return listed[0] if len(listed) == 1 else {"kind": "row", "items": listed}


def _listed(nodes: Sequence[Node]) -> Part:
    return _row([piece for node in nodes for piece in (_atom(","), math_data(node))][1:])


def _fenced(body: Part, fences: str = "()") -> Part:
    return {"kind": "fenced", "body": body, "left": fences[0], "right": fences[1]}


def _scripted(base: Part, above: Part | None = None, below: Part | None = None) -> Part:
    """Attach scripts to a base, joining any that it has, so that b₁² has one above the other."""
    bare = {"kind": "scripts", "base": base, "raised": None, "lowered": None}
    scripted = base if base["kind"] == "scripts" else bare
    return scripted | {
        "raised": above or scripted["raised"],
        "lowered": below or scripted["lowered"],
    }
