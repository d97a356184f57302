"""How far an honest hand calculation can land from the key.

Every operation whose result is not whole may be off by 0.05%, and by 0.005 at most, which covers
rounding to four significant figures. A sum or a product counts as grouped in its worst way. Each
such slip is followed through the later operations, and their effects on the answer are added up.
Using software in place of a printed table, or landing on the table's next row, is one more slip.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import reduce
from itertools import combinations, count, islice
from math import prod
from typing import NamedTuple

import numpy as np

from srmtutor.formula.evaluate import evaluate, is_if
from srmtutor.formula.operations import apply, strict_arithmetic
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.tree import Node, names_in
from srmtutor.formula.values import Scope, Value, as_value, is_numeric, is_whole, shape_of
from srmtutor.rounding import hand_decimals, rounded
from srmtutor.stats.tables import EXACT

RELATIVE_SLIP = 0.0005
LARGEST_SLIP = 0.005
# A routine such as a smoothing recursion stands for several operations by hand.
_SLIPS_IN_A_ROUTINE = 3
_LONGEST_BY_HAND = 25
# With more factors than this, some grouping is taken to round by the full 0.05%.
_MOST_FACTORS_TRIED = 4
_CHAINS = {"+": ("+", "-"), "-": ("+", "-"), "*": ("*", "/"), "/": ("*", "/")}
_ONE_OPERATION = {"^", "sqrt", "exp", "ln", "log10", "prod", "diff"}
_NO_ROUNDING = {
    *("neg", "list", "index", "field", "if", "abs", "min", "max", "round", "concat"),
    *("first", "last", "reverse", "sort", "repeat", "transpose", "column", "columns", "diag"),
}

# Each step's name, with its formula and then any equivalent ones.
Route = Mapping[str, Sequence[Node]]


class _Rough(NamedTuple):
    """A value, what it becomes under each slip, and which slips are its own last rounding."""

    value: Value
    under: dict[int, Value]
    own: frozenset[int] = frozenset()


def rounding_error(route: Route, givens: Scope, wanted: Sequence[str]) -> dict[str, Value]:
    """For each wanted step, the worst error from all but the last operation, by any formula."""
    needed = set(wanted)
    for name in reversed(list(route)):
        if name in needed:
            needed.update(*map(names_in, route[name]))
    main = {name: formulas[0] for name, formulas in route.items() if name in needed}
    with strict_arithmetic():
        slips = count()
        usual = _follow_steps(main, givens, {}, slips)
        routes = [usual]
        for position, name in enumerate(main):
            earlier = dict(islice(usual.items(), position))
            routes += (
                _follow_steps({**main, name: also}, givens, earlier, slips)
                for also in route[name][1:]
            )
        return {
            name: reduce(np.maximum, (_error(each[name]) for each in routes)) for name in wanted
        }


def _follow_steps(
    formulas: Mapping[str, Node], givens: Scope, done: Mapping[str, _Rough], slips: Iterator[int]
) -> dict[str, _Rough]:
    steps = dict(done)
    for name, formula in formulas.items():
        if name not in done:
            steps[name] = _written_down(_follow(formula, givens, steps, slips), slips)
    return steps


def _error(step: _Rough) -> Value:
    moves = (abs(other - step.value) for slip, other in step.under.items() if slip not in step.own)
    return sum(moves, 0.0)


def _written_down(step: _Rough, slips: Iterator[int]) -> _Rough:
    """A step that only copies a long given, such as a table's entry, may still be rounded."""
    value = step.value
    if step.under or not is_numeric(value) or is_whole(value):
        return step
    is_long = abs(rounded(value, hand_decimals(value)) - value) > 1e-12
    own = {next(slips): other for other in _moved(value, _one_slip(value) * is_long)}
    return _Rough(value, own, frozenset(own))


def _follow(node: Node, givens: Scope, steps: Mapping[str, _Rough], slips: Iterator[int]) -> _Rough:
    if node.op == "name":
        return steps[node.text] if node.text in steps else _Rough(evaluate(node, givens), {})
    if node.op == "number":
        return _Rough(apply(node, ()), {})
    if is_if(node):
        condition = _follow(node.args[0], givens, steps, slips).value
        if not shape_of(condition):
            return _follow(node.args[1 if condition else 2], givens, steps, slips)
    if node.op in _CHAINS:
        return _follow_chain(node, givens, steps, slips)
    operands = [_follow(arg, givens, steps, slips) for arg in node.args]
    operation = node.text if node.op == "call" else node.op
    if operation in EXACT:
        return _look_up(node, operands, slips)
    value, under = _carried(operands, lambda args: apply(node, args))
    args = [operand.value for operand in operands]
    own = {next(slips): other for other in _slipped(operation, args, value)}
    inherited = operands[0].own if operation in ("neg", "abs") else frozenset()
    return _Rough(value, under | own, frozenset(own) if operation in _ONE_OPERATION else inherited)


def _carried(
    operands: Sequence[_Rough], work: Callable[[list[Value]], Value]
) -> tuple[Value, dict[int, Value]]:
    """An operation's value, and what it becomes under each slip in its operands."""
    value = work([operand.value for operand in operands])
    under = {}
    for slip in {slip for operand in operands for slip in operand.under}:
        try:
            other = work([operand.under.get(slip, operand.value) for operand in operands])
        except (FormulaError, ValueError):
            continue  # Someone whose rounding made a root impossible would keep more digits.
        if shape_of(other) == shape_of(value):
            under[slip] = other
    return value, under


def _look_up(node: Node, operands: Sequence[_Rough], slips: Iterator[int]) -> _Rough:
    value = apply(node, [operand.value for operand in operands])
    exact, under = _carried(operands, lambda args: as_value(EXACT[node.text](*args)))
    shift = exact - value
    entry, *rest = operands
    spread = sum(abs(other - entry.value) for other in entry.under.values())
    for row in (entry.value - spread, entry.value + spread) if entry.under else ():
        with suppress(FormulaError):  # The table has no such row.
            jump = apply(node, [row, *(operand.value for operand in rest)]) - value
            shift = np.where(abs(jump) > abs(shift), jump, shift)[()]
    under = {slip: other + value - exact for slip, other in under.items()}
    return _Rough(value, {**under, next(slips): value + shift})


def _follow_chain(
    node: Node, givens: Scope, steps: Mapping[str, _Rough], slips: Iterator[int]
) -> _Rough:
    """A whole sum or product at once, since people take its operands in any order."""
    signs = _CHAINS[node.op]
    links, inverted = zip(*_links(node, signs, inverted=False), strict=True)
    operands = [_follow(link, givens, steps, slips) for link in links]
    value, under = _carried(operands, lambda args: _join(node, signs, iter(args)))
    if len(operands) > 2:
        args = [operand.value for operand in operands]
        size = _total_slip(args) if "+" in signs else abs(value) * _product_slip(args, inverted)
        size = (len(args) - 2) * size + np.zeros(shape_of(value))
        under |= {next(slips): other for other in _moved(value, size)}
    own = {next(slips): other for other in _moved(value, _one_slip(value))}
    return _Rough(value, under | own, frozenset(own))


def _links(node: Node, signs: Sequence[str], *, inverted: bool) -> Iterator[tuple[Node, bool]]:
    """The operands of a chain, each with whether it is subtracted or divided by."""
    if node.op in signs:
        yield from _links(node.args[0], signs, inverted=inverted)
        yield from _links(node.args[1], signs, inverted=inverted != (node.op == signs[1]))
    else:
        yield node, inverted


def _join(node: Node, signs: Sequence[str], args: Iterator[Value]) -> Value:
    if node.op not in signs:
        return next(args)
    left, right = node.args
    return apply(node, (_join(left, signs, args), _join(right, signs, args)))


def _total_slip(terms: Sequence[Value]) -> Value:
    """The most that rounding one running total can move a sum."""
    if all(is_whole(term * 1.0) for term in terms):
        return 0.0
    return np.minimum(RELATIVE_SLIP * sum(abs(term * 1.0) for term in terms), LARGEST_SLIP)


def _product_slip(factors: Sequence[Value], inverted: Sequence[bool]) -> Value:
    """The largest share of a product that rounding one part of it can be."""
    if not any(inverted) and all(is_whole(factor * 1.0) for factor in factors):
        return 0.0
    if len(factors) > _MOST_FACTORS_TRIED:
        return RELATIVE_SLIP
    worst: Value = 0.0
    for size in range(2, len(factors)):
        for group in combinations(zip(factors, inverted, strict=True), size):
            above = [factor * 1.0 for factor, below in group if not below]
            divisor = prod(factor * 1.0 for factor, below in group if below)
            part = prod(above) / divisor if above else divisor
            worst = np.maximum(worst, _one_slip(part) / (abs(part) + (part == 0)))
    return worst


def _slipped(operation: str, args: Sequence[Value], value: Value) -> Iterator[Value]:
    if operation in _NO_ROUNDING:
        return
    if isinstance(value, dict):
        for name, field in value.items():
            yield from ({**value, name: other} for other in _slipped(operation, args, field))
    elif is_numeric(value):
        yield from _moved(value, _slip_size(operation, args, value))


def _moved(value: Value, size: Value) -> Iterator[Value]:
    """The value with each one of its numbers off, in turn."""
    if not shape_of(value) or value.size > _LONGEST_BY_HAND:
        if np.count_nonzero(size):
            yield value + size
        return
    for position in np.flatnonzero(size):
        other = value.copy()
        other.flat[position] += size.flat[position]
        yield other


def _slip_size(operation: str, args: Sequence[Value], value: Value) -> Value:
    if operation in _ONE_OPERATION:
        return _one_slip(value)
    if operation in ("sum", "mean") and is_numeric(args[0]):
        running = _one_slip(np.cumsum(np.abs(args[0]))[1:]).sum()
        return running if operation == "sum" else running / np.size(args[0]) + _one_slip(value)
    if operation == "cumsum":
        return np.cumsum(_one_slip(value))
    if operation == "@" and not (is_whole(args[0]) and is_whole(args[1])):
        # Each product, and each running total of them, is rounded.
        terms, size = np.shape(args[0])[-1], np.abs(args[0]) @ np.abs(args[1])
        return np.minimum(RELATIVE_SLIP * size * terms, LARGEST_SLIP * (2 * terms - 1))
    return _SLIPS_IN_A_ROUTINE * _one_slip(value)


def _one_slip(value: Value) -> Value:
    if isinstance(value, float):
        return 0.0 if is_whole(value) else min(RELATIVE_SLIP * abs(value), LARGEST_SLIP)
    size = np.minimum(RELATIVE_SLIP * np.abs(value), LARGEST_SLIP)
    return size * (np.abs(value - np.rint(value)) >= 1e-9)
