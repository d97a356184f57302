"""Saying what a slip is, and writing its line of working beside the right one."""

import numpy as np

from srmtutor.checker.parts import write_part
from srmtutor.checker.slips.candidates import Candidate
from srmtutor.checker.slips.notation import FIGURES, LONGEST_SHOWN, NoNotationError, one_line
from srmtutor.checker.working import Working
from srmtutor.formula.tree import Node, walk
from srmtutor.formula.values import Scope, Value, is_numeric
from srmtutor.model.verdict import Slip
from srmtutor.rounding import plain


def described(working: Working, candidate: Candidate) -> Slip | None:
    """Put a candidate into words, with the first line whose result changes and the right line.

    The lines are left out unless a learner could read both. If the sentence itself cannot be
    written for a learner, there is no slip to name.
    """
    formulas = candidate.formulas()
    values = working.values_with(formulas)
    changed = [step.name for step in working.steps if step.name in formulas]
    moved = (name for name in changed if not np.array_equal(values[name], working.scope[name]))
    first = next(moved, changed[0])
    right = next(site.formula for site in candidate.sites if site.step == first)
    try:
        say = _sentence(working, candidate)
    except NoNotationError:
        return None
    if len(working.steps) > 1 and len(formulas) == 1 and candidate.is_in_a_step:
        say += f", when finding {working.symbol(first)}"
    try:
        line = _line(working, first, formulas[first], values)
        return Slip(say, line, _line(working, first, right, working.scope))
    except NoNotationError:
        return Slip(say)


def _sentence(working: Working, candidate: Candidate) -> str:
    """Say what the slip is. A wrong position is said as one item in place of another."""

    def write(piece: Node) -> str:
        return _in_symbols(working, piece, working.scope, routines_as_values=True)

    if items := _wrong_items(candidate):
        swaps = (f"{write(new)} in place of {write(old)}" for old, new in items.items())
        return f"use {', and '.join(swaps)}"
    change = candidate.change
    pieces = {"old": candidate.old, "new": change.new, "it": change.about or candidate.old}
    used = {key: write(piece) for key, piece in pieces.items() if f"{{{key}}}" in change.words}
    return change.words.format(**used)


def _wrong_items(candidate: Candidate) -> dict[Node, Node]:
    """Pair each item with the one read in its place, if the slip changes only positions."""
    formulas = candidate.formulas()
    items = {}
    for site in candidate.sites:
        old, new = site.formula, formulas[site.step]
        for position in site.path:
            if old.op == "index" and position > 0:
                items[old] = new
                break
            old, new = old.args[position], new.args[position]
        else:
            return {}
    return items


def _line(working: Working, step: str, formula: Node, values: Scope) -> str:
    """Write `symbol = formula = numbers = result`, without any side that repeats another."""
    sides = [working.symbol(step), _in_symbols(working, formula, values)]
    read = [node.text for node in walk(formula) if node.op == "name" and node.text in values]
    if formula.args and all(isinstance(values[name], float) for name in read):
        numbers = {name: Node("number", _number(working, name, values[name])) for name in read}
        sides.append(one_line(formula, values, lambda name: numbers.get(name, Node("name", name))))
    value = values[step]
    part = next((part for part in working.parts if part.name == step), None)
    if isinstance(value, float) and part and part.decimals is not None:
        sides.append(write_part(part, value))
    elif is_numeric(value) and value.ndim < 2 and value.size <= LONGEST_SHOWN:
        sides.append("; ".join(plain(each, FIGURES) for each in np.ravel(value).tolist()))
    return " = ".join(dict.fromkeys(sides))


def _number(working: Working, name: str, value: Value) -> str:
    """Write a given in full, and a result to a few figures."""
    return plain(value) if name in working.problem.given else plain(value, FIGURES + 1)


def _in_symbols(
    working: Working, formula: Node, values: Scope, *, routines_as_values: bool = False
) -> str:
    def symbol(name: str) -> Node:
        return Node("name", working.symbol(name))

    return one_line(formula, values, symbol, routines_as_values=routines_as_values)
