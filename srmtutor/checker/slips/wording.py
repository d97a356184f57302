"""Saying what a slip is, and writing its line of working beside the right one."""

import numpy as np

from srmtutor.checker.parts import write_part
from srmtutor.checker.slips.candidates import Candidate
from srmtutor.checker.working import Working
from srmtutor.formula.tree import Node, inline, walk
from srmtutor.formula.values import Scope, Value, is_numeric
from srmtutor.model.notation import written
from srmtutor.model.verdict import Slip
from srmtutor.rounding import plain

_FIGURES = 5
_LONGEST_SHOWN = 8


def described(working: Working, candidate: Candidate) -> Slip:
    """Put a candidate into words, with the first line whose result changes and the right line."""
    formulas = candidate.formulas()
    values = working.values_with(formulas)
    changed = [step.name for step in working.steps if step.name in formulas]
    moved = (name for name in changed if not np.array_equal(values[name], working.scope[name]))
    first = next(moved, changed[0])
    right = next(site.formula for site in candidate.sites if site.step == first)
    change = candidate.change
    say = change.words.format(
        old=_in_symbols(working, candidate.old),
        new=_in_symbols(working, change.new),
        it=_in_symbols(working, change.about or candidate.old),
    )
    if len(working.steps) > 1 and len(formulas) == 1 and candidate.is_in_a_step:
        say += f", when finding {working.symbol(first)}"
    return Slip(
        say,
        _line(working, first, formulas[first], values),
        _line(working, first, right, working.scope),
    )


def _line(working: Working, step: str, formula: Node, values: Scope) -> str:
    """Write `symbol = formula = numbers = result`, without any side that repeats another."""
    sides = [working.symbol(step), _in_symbols(working, formula)]
    read = [node.text for node in walk(formula) if node.op == "name" and node.text in values]
    if formula.args and all(isinstance(values[name], float) for name in read):
        numbers = {name: Node("number", _number(working, name, values[name])) for name in read}
        sides.append(_written(formula, numbers))
    value = values[step]
    part = next((part for part in working.parts if part.name == step), None)
    if isinstance(value, float) and part and part.decimals is not None:
        sides.append(write_part(part, value))
    elif is_numeric(value) and value.ndim < 2 and value.size <= _LONGEST_SHOWN:
        sides.append("; ".join(plain(each, _FIGURES) for each in np.ravel(value).tolist()))
    return " = ".join(dict.fromkeys(sides))


def _number(working: Working, name: str, value: Value) -> str:
    """Write a given in full, and a result to a few figures."""
    return plain(value) if name in working.problem.given else plain(value, _FIGURES + 1)


def _in_symbols(working: Working, formula: Node) -> str:
    names = (node.text for node in walk(formula) if node.op == "name")
    return _written(formula, {name: Node("name", working.symbol(name)) for name in names})


def _written(formula: Node, leaves: dict[str, Node]) -> str:
    """Write a formula on one line in the solution's notation, with these in place of its names."""

    def shown(node: Node) -> Node:
        if node.op == "name":
            return leaves.get(node.text, node)
        args = tuple(map(shown, node.args))
        if node.op == "^" and args[0].op == "name" and "²" in args[0].text:
            args = (Node("name", f"({args[0].text})"), args[1])
        return written(node, args)

    return inline(shown(formula), typeset=True)
