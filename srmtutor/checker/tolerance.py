"""How far an honest hand calculation can land from the key.

The result of every operation may be rounded, by as much as an `Allowance` says. A sum or a product
counts as grouped in its worst way. Each rounding is followed through the later operations, and
their effects on the answer are added up. Using software in place of a printed table, or landing on
the table's next row, counts as one more rounding.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import reduce
from itertools import combinations, count, islice
from math import prod
from typing import NamedTuple

import numpy as np

from srmtutor.checker.allowances import (
    GENEROUS,
    LARGEST_ROUNDING,
    RELATIVE_ROUNDING,
    STRICT,
    Allowance,
)
from srmtutor.formula.evaluate import evaluate, is_if
from srmtutor.formula.operations import apply, strict_arithmetic
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.tree import Node, names_in
from srmtutor.formula.values import Scope, Value, as_value, is_numeric, is_whole, shape_of
from srmtutor.rounding import hand_decimals, rounded
from srmtutor.stats.tables import EXACT

# Up to this share of the key, a tolerance leaves room for routes that the template does not give.
_GENEROUS_SHARE = 0.002
# A routine such as a smoothing recursion stands for several operations by hand.
_ROUNDINGS_IN_A_ROUTINE = 3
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
    """A value, what it becomes under each rounding, and which roundings are of itself."""

    value: Value
    under: dict[int, Value]
    own: frozenset[int] = frozenset()


def allowed_error(route: Route, scope: Scope, wanted: Sequence[str]) -> dict[str, float]:
    """Find how much of each wanted step's tolerance is for rounding along the way.

    It is generous while that costs little, and beyond that only what rounding can really do.
    """
    errors = rounding_error(route, scope, wanted, GENEROUS)
    limits = {name: _GENEROUS_SHARE * abs(scope[name]) for name in wanted}
    wide = [name for name in wanted if errors[name] > limits[name]]
    for name, strict in rounding_error(route, scope, wide, STRICT).items():
        errors[name] = min(errors[name], max(strict, limits[name]))
    return {name: float(error) for name, error in errors.items()}


def rounding_error(
    route: Route, givens: Scope, wanted: Sequence[str], allowance: Allowance
) -> dict[str, Value]:
    """Find each wanted step's worst error from all but its last operation, by any formula."""
    needed = set(wanted)
    for name in reversed(list(route)):
        if name in needed:
            needed.update(*map(names_in, route[name]))
    main = {name: formulas[0] for name, formulas in route.items() if name in needed}
    follower = _Follower(givens, allowance)
    with strict_arithmetic():
        usual = follower.steps(main, {})
        routes = [usual]
        for position, name in enumerate(main):
            earlier = dict(islice(usual.items(), position))
            routes += (follower.steps({**main, name: also}, earlier) for also in route[name][1:])
        return {
            name: reduce(np.maximum, (_error(each[name]) for each in routes)) for name in wanted
        }


class _Follower:
    """Computes formulas, and beside each value what every rounding so far would make of it."""

    def __init__(self, givens: Scope, allowance: Allowance) -> None:
        self._givens = givens
        self._allowance = allowance
        self._ids = count()

    def steps(self, formulas: Mapping[str, Node], done: Mapping[str, _Rough]) -> dict[str, _Rough]:
        """Follow the steps that are not yet done."""
        steps = dict(done)
        for name, formula in formulas.items():
            if name not in done:
                steps[name] = self._written_down(self._follow(formula, steps))
        return steps

    def _numbered(self, values: Iterable[Value]) -> dict[int, Value]:
        return {next(self._ids): value for value in values}

    def _written_down(self, step: _Rough) -> _Rough:
        """Round a step that only copies a long given, such as a table's entry."""
        value = step.value
        if step.under or not is_numeric(value) or is_whole(value):
            return step
        is_long = abs(rounded(value, hand_decimals(value)) - value) > 1e-12
        own = self._numbered(_moved(value, np.where(is_long, self._allowance.one(value), 0.0)))
        return _Rough(value, own, frozenset(own))

    def _follow(self, node: Node, steps: Mapping[str, _Rough]) -> _Rough:
        if node.op == "name" and node.text in steps:
            return steps[node.text]
        if node.op in ("name", "number"):
            return _Rough(evaluate(node, self._givens), {})
        if is_if(node):
            condition = self._follow(node.args[0], steps).value
            if not shape_of(condition):
                return self._follow(node.args[1 if condition else 2], steps)
        if node.op in _CHAINS:
            return self._follow_chain(node, steps)
        operands = [self._follow(arg, steps) for arg in node.args]
        operation = node.text if node.op == "call" else node.op
        if operation in EXACT:
            return self._look_up(node, operands)
        value, under = _carried(operands, lambda args: apply(node, args))
        args = [operand.value for operand in operands]
        own = self._numbered(self._roundings(operation, args, value, exact=not under))
        if operation in _ONE_OPERATION:
            return _Rough(value, under | own, frozenset(own))
        inherited = operands[0].own if operation in ("neg", "abs") else frozenset()
        return _Rough(value, under | own, inherited)

    def _look_up(self, node: Node, operands: Sequence[_Rough]) -> _Rough:
        """Follow a printed table, for which software or the next row would do as well."""
        value = apply(node, [operand.value for operand in operands])
        exact, under = _carried(operands, lambda args: as_value(EXACT[node.text](*args)))
        shift = exact - value
        # What software gives may itself be written down to four figures.
        written = rounded(exact, hand_decimals(exact)) - value
        shift = np.where(abs(written) > abs(shift), written, shift)[()]
        entry, *rest = operands
        spread = sum(abs(other - entry.value) for other in entry.under.values())
        next_rows = (entry.value - spread, entry.value + spread) if entry.under else ()
        for row in next_rows:
            with suppress(FormulaError):  # The table has no such row.
                jump = apply(node, [row, *(operand.value for operand in rest)]) - value
                shift = np.where(abs(jump) > abs(shift), jump, shift)[()]
        under = {rounding: other + value - exact for rounding, other in under.items()}
        if under:
            under |= self._numbered(_moved(value, STRICT.one(exact)))
        return _Rough(value, under | self._numbered([value + shift]))

    def _follow_chain(self, node: Node, steps: Mapping[str, _Rough]) -> _Rough:
        """Follow a whole sum or product at once, since people take its operands in any order."""
        signs = _CHAINS[node.op]
        links, inverted = zip(*_links(node, signs, inverted=False), strict=True)
        operands = [self._follow(link, steps) for link in links]
        value, under = _carried(operands, lambda args: _join(node, signs, iter(args)))
        if len(operands) > 2:
            args = [np.asarray(operand.value, dtype=float)[()] for operand in operands]
            if "+" in signs:
                size = self._allowance.running_total(args, exact=not under)
            else:
                size = abs(value) * self._product_share(args, inverted, exact=not under)
            size = (len(args) - 2) * size + np.zeros(shape_of(value))
            under |= self._numbered(_moved(value, size))
        own = self._numbered(_moved(value, self._allowance.one(value, exact=not under)))
        return _Rough(value, under | own, frozenset(own))

    def _product_share(
        self, factors: Sequence[Value], inverted: Sequence[bool], *, exact: bool
    ) -> Value:
        """Find the largest share of a product that rounding one part of it can be."""
        if not any(inverted) and all(map(is_whole, factors)):
            return 0.0
        if len(factors) > _MOST_FACTORS_TRIED:
            return RELATIVE_ROUNDING
        worst: Value = 0.0
        for size in range(2, len(factors)):
            for group in combinations(zip(factors, inverted, strict=True), size):
                above = [factor for factor, below in group if not below]
                divisor = prod(factor for factor, below in group if below)
                part = prod(above) / divisor if above else divisor
                share = self._allowance.one(part, exact=exact) / np.where(part == 0, 1, abs(part))
                worst = np.maximum(worst, share)
        return worst

    def _roundings(
        self, operation: str, args: Sequence[Value], value: Value, *, exact: bool
    ) -> Iterator[Value]:
        """Yield an operation's result as each of its own roundings would leave it."""
        if operation in _NO_ROUNDING:
            return
        if isinstance(value, dict):
            for name, field in value.items():
                others = self._roundings(operation, args, field, exact=exact)
                yield from ({**value, name: other} for other in others)
        elif is_numeric(value):
            yield from _moved(value, self._size(operation, args, value, exact=exact))

    def _size(self, operation: str, args: Sequence[Value], value: Value, *, exact: bool) -> Value:
        """Give the most that the roundings within one operation can move its result."""
        allowance = self._allowance
        if operation == "prod":
            return GENEROUS.one(value)
        if operation in _ONE_OPERATION:
            return allowance.one(value, exact=exact)
        if operation == "sum" and is_numeric(args[0]):
            return allowance.whole_sum(args[0], exact=exact)
        if operation == "mean" and is_numeric(args[0]):
            total = allowance.whole_sum(args[0], exact=exact)
            return total / np.size(args[0]) + allowance.one(value, exact=exact and not total)
        if operation == "cumsum":
            return np.cumsum(allowance.one(value))
        if operation == "@" and not (is_whole(args[0]) and is_whole(args[1])):
            # Each product, and each running total of them, is rounded.
            terms = np.shape(args[0])[-1]
            size = np.abs(args[0]) @ np.abs(args[1])
            return np.minimum(RELATIVE_ROUNDING * size * terms, LARGEST_ROUNDING * (2 * terms - 1))
        return _ROUNDINGS_IN_A_ROUTINE * GENEROUS.one(value)


def _error(step: _Rough) -> Value:
    """Add up what each rounding but the step's own does to it."""
    others = (other for rounding, other in step.under.items() if rounding not in step.own)
    return sum((abs(other - step.value) for other in others), 0.0)


def _carried(
    operands: Sequence[_Rough], work: Callable[[list[Value]], Value]
) -> tuple[Value, dict[int, Value]]:
    """Compute an operation's value, and what it becomes under each rounding in its operands."""
    value = work([operand.value for operand in operands])
    under = {}
    for rounding in {rounding for operand in operands for rounding in operand.under}:
        try:
            other = work([operand.under.get(rounding, operand.value) for operand in operands])
        except (FormulaError, ValueError):
            continue  # Someone whose rounding made a root impossible would keep more digits.
        if shape_of(other) == shape_of(value):
            under[rounding] = other
    return value, under


def _links(node: Node, signs: Sequence[str], *, inverted: bool) -> Iterator[tuple[Node, bool]]:
    """Yield the operands of a chain, each with whether it is subtracted or divided by."""
    if node.op in signs:
        yield from _links(node.args[0], signs, inverted=inverted)
        inverts = node.op in ("-", "/")
        yield from _links(node.args[1], signs, inverted=not inverted if inverts else inverted)
    else:
        yield node, inverted


def _join(node: Node, signs: Sequence[str], args: Iterator[Value]) -> Value:
    """Compute a chain from the values of its operands."""
    if node.op not in signs:
        return next(args)
    left, right = node.args
    return apply(node, (_join(left, signs, args), _join(right, signs, args)))


def _moved(value: Value, size: Value) -> Iterator[Value]:
    """Yield the value with each one of its numbers off by `size`, in turn."""
    if not shape_of(value) or value.size > _LONGEST_BY_HAND:
        if np.count_nonzero(size):
            yield value + size
        return
    for position in np.flatnonzero(size):
        other = value.copy()
        other.flat[position] += size.flat[position]
        yield other
