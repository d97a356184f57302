"""Each step as `symbol = formula = numbers = result`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial, reduce

import numpy as np

from srmtutor.bank.schema import StepSpec
from srmtutor.budget import LAYOUT_WORK, spend
from srmtutor.formula.evaluate import CONSTANTS, evaluate, is_if
from srmtutor.formula.tree import Node, inline, names_in, walk
from srmtutor.formula.values import Value, is_numeric, is_whole, shape_of
from srmtutor.model.blocks import Block, Table
from srmtutor.model.notation import (
    OVER_ITEMS,
    equation_of,
    has_notation,
    in_symbols,
    written,
)
from srmtutor.problems.writeup.digits import Quantity, settle_digits
from srmtutor.problems.writeup.prose import Writer, working_decimals
from srmtutor.problems.writeup.shortening import GAP, shortened
from srmtutor.rounding import fixed

MOST_LINES = 5
LONGEST_SHOWN = 12


@dataclass
class _Line:
    """A formula for the quantity `name`. In `plan`, every name is a quantity to write in."""

    name: str
    symbol: str
    formula: Node | None
    plan: Node
    terms: list["_Line"] = field(default_factory=list)


def worked_steps(writer: Writer) -> dict[str, tuple[Block, ...]]:
    """The lines of working for each step, by the step's name."""
    return _Working(writer).blocks()


class _Working:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._quantities: dict[str, Quantity] = {}
        self._terms: list[_Line] = []

    def blocks(self) -> dict[str, tuple[Block, ...]]:
        steps = self._writer.case.steps
        lines = {step.name: self._lines(step) for step in steps}
        flat = [each for group in lines.values() for line in group for each in (*line.terms, line)]
        settle_digits([(line.name, line.plan) for line in flat], self._quantities)
        return {
            step.name: tuple(block for line in lines[step.name] for block in self._show(line, step))
            for step in steps
        }

    def _lines(self, step: StepSpec) -> list[_Line]:
        value = self._writer.scope[step.name]
        is_own_list = self._writer.own and len(shape_of(value)) == 1
        if not is_numeric(value) or 0 in shape_of(value) or (_is_long(value) and not is_own_list):
            return []
        self._quantity(step.name)
        lines = []
        for formula in (step.formula, *step.also):
            tree = self._chosen(formula.tree)
            self._terms = []
            line = _Line(
                step.name,
                self._writer.symbol(step.name),
                in_symbols(tree, self._writer.symbol),
                self._plan(tree)
                if has_notation(tree) or tree.op == "list"
                else Node("name", step.name),
                self._terms,
            )
            named = step.symbol or step.name in self._writer.case.symbols
            if named or line.plan.op != "name":
                lines.append(line)
        return lines

    def _chosen(self, node: Node) -> Node:
        """The formula with each `if` replaced by the branch that applies, and no idle rounding."""
        if not node.args:
            return node
        if is_if(node) and not shape_of(condition := self._value(node.args[0])):
            return self._chosen(node.args[1 if condition else 2])
        if node.op == "call" and node.text == "whole" and is_whole(self._value(node.args[0])):
            return self._chosen(node.args[0])
        args = tuple(map(self._chosen, node.args))
        if node.op == "index":
            args = (args[0], *map(self._position, args[1:]))
        return Node(node.op, node.text, args)

    def _position(self, node: Node) -> Node:
        """A named position as its number, so that w[j] is written w₃."""
        known = node.op == "name" and isinstance(self._value(node), float)
        return Node("number", fixed(self._value(node), 0)) if known else node

    def _value(self, node: Node) -> Value:
        return evaluate(node, self._writer.scope)

    def _quantity(self, name: str) -> Node:
        if name not in self._quantities:
            self._quantities[name] = Quantity(self._writer.scope[name], self._writer.decimals(name))
        return Node("name", name)

    def _unnamed(self, node: Node, decimals: int = 0) -> Node:
        value = np.asarray(self._value(node), dtype=float)[()]
        quantity = Quantity(value, max(decimals, working_decimals(value)))
        self._quantities.setdefault(name := inline(node), quantity)
        return Node("name", name)

    def _plan(self, node: Node) -> Node:
        """The arithmetic to write out. What has no notation becomes a quantity of its own."""
        scope = self._writer.scope
        if node.op == "number" or (node.op == "name" and node.text in CONSTANTS.keys() - scope):
            return node
        if node.op == "name" and is_numeric(scope[node.text]):
            return self._quantity(node.text)
        if (
            node.op == "index"
            and node.args[0].op == "name"
            and is_numeric(scope[node.args[0].text])
        ):
            return self._unnamed(node, self._writer.decimals(node.args[0].text))
        if node.text in OVER_ITEMS and node.op == "call" and len(node.args) == 1:
            return self._plan_over_items(node)
        if has_notation(node) or node.op == "list":
            return Node(node.op, node.text, tuple(map(self._plan, node.args)))
        return self._unnamed(node)

    def _plan_over_items(self, node: Node) -> Node:
        (term,) = node.args
        items = self._value(term)
        if np.ndim(items) != 1 or not 0 < len(items) <= LONGEST_SHOWN or not is_numeric(items):
            return self._unnamed(node)
        plan = self._plan(term)
        if plan.op != "name" and (len(items) > MOST_LINES or _has_product(plan)):
            formula = in_symbols(term, self._writer.symbol)
            quantity = self._unnamed(term)
            self._terms.append(
                _Line(
                    quantity.text, inline(formula, typeset=True) if formula else "Term", None, plan
                )
            )
            plan = quantity
        return Node("call", node.text, (plan,))

    def _show(self, line: _Line, step: StepSpec) -> Iterator[Block]:
        symbol, result = Node("name", line.symbol), Node("name", line.name)
        value = self._quantities[line.name].value
        yield from self._table(line.terms, step)
        if len(shape_of(value)) != 1 or _has_product(line.plan):
            yield equation_of(
                symbol, line.formula, self._unless_long(line.plan), self._unless_long(result)
            )
            if _is_long(value):
                yield from self._table([line], step)
            return
        if line.plan.op == "name":
            yield from self._table([line], step)
            return
        if line.formula:
            yield equation_of(symbol, line.formula)
        # A long vector has its first item worked as an example, and the rest in a table.
        one_by_one = len(value) <= MOST_LINES
        labels = self._labels(step, len(value))
        for item in range(len(value) if one_by_one else 1):
            yield equation_of(
                Node("index", args=(symbol, Node("name", labels[item]))),
                self._numbers(line.plan, item),
                self._numbers(result, item),
            )
        if not one_by_one:
            yield from self._table([line], step)

    def _unless_long(self, plan: Node) -> Node | None:
        """The plan with its numbers written in, unless own numbers make it too long to read."""
        read = (self._quantities[name] for name in names_in(plan) & self._quantities.keys())
        if self._writer.own and any(_is_long(each.value) for each in read):
            return None
        return self._numbers(plan)

    def _labels(self, step: StepSpec, count: int) -> list[str]:
        labels = self._writer.texts(step.over) if step.over else []
        return labels if len(labels) == count else [str(item + 1) for item in range(count)]

    def _table(self, lines: list[_Line], step: StepSpec) -> Iterator[Table]:
        """The named vectors that each line reads, and its results."""
        tables: dict[int, dict[str, tuple[str, ...]]] = {}
        over = step.over.tree.text if step.over and step.over.tree.op == "name" else ""
        for line in lines:
            count = len(self._quantities[line.name].value)
            heading = self._writer.symbol(over) if over else "i"
            rows = tables.setdefault(
                count, {heading: tuple(shortened(self._labels(step, count), LONGEST_SHOWN, GAP))}
            )
            read = (node.text for node in walk(line.plan) if node.op == "name")
            named = {name: self._writer.symbol(name) for name in read if name in self._writer.scope}
            for name, symbol in (named | {line.name: line.symbol}).items():
                quantity = self._quantities[name]
                if np.shape(quantity.value) == (count,):
                    items = shortened(quantity.value.tolist(), LONGEST_SHOWN, None)
                    rows[symbol] = tuple(
                        GAP if each is None else fixed(each, quantity.decimals) for each in items
                    )
        for rows in tables.values():
            yield Table(tuple((symbol, *cells) for symbol, cells in rows.items()), across=True)

    def _numbers(self, node: Node, item: int | None = None, *, as_row: bool = False) -> Node:
        """A plan with its numbers written in. `item` picks one from each vector."""
        spend(LAYOUT_WORK)
        if node.op == "number":
            return node
        if node.op == "name":
            quantity = self._quantities.get(node.text)
            if quantity is None:
                return Node("name", self._writer.symbol(node.text))
            value = quantity.value
            if item is not None and len(shape_of(value)) == 1:
                value = value[item % len(value)]
            return _literal(
                value[None] if as_row and np.ndim(value) == 1 else value, quantity.decimals
            )
        if node.op == "list" and item is not None:
            return self._numbers(node.args[item])
        if node.text in OVER_ITEMS and len(node.args) == 1:
            return self._over_items(node.text, node.args[0])
        if node.op == "@":
            left, right = node.args
            return Node("@", args=(self._numbers(left, as_row=True), self._numbers(right)))
        args = tuple(self._numbers(arg, item) for arg in node.args)
        if node.text == "xlny" and args[0].op == "number" and float(args[0].text) == 0:
            return Node("number", "0")
        return written(node, args)

    def _over_items(self, function: str, term: Node) -> Node:
        values = {
            name: self._quantities[name].value for name in names_in(term) & self._quantities.keys()
        }
        items = [self._numbers(term, item) for item in range(len(evaluate(term, values)))]
        if function in ("min", "max"):
            return Node("call", function, tuple(items))
        op = "*" if function == "prod" else "+"
        total = reduce(partial(_joined, op), items)
        return (
            Node("/", args=(total, Node("number", str(len(items)))))
            if function == "mean"
            else total
        )


def _joined(op: str, left: Node, right: Node) -> Node:
    """Add or multiply by `right` term by term, so that it needs no brackets that `left` lacks."""
    if right.op == op or (op, right.op) == ("+", "-"):
        return Node(right.op, args=(_joined(op, left, right.args[0]), right.args[1]))
    return Node(op, args=(left, right))


def _is_long(value: Value) -> bool:
    return max(shape_of(value), default=1) > LONGEST_SHOWN


def _has_product(plan: Node) -> bool:
    return any(node.op == "@" for node in walk(plan))


def _literal(value: Value, decimals: int) -> Node:
    spend(5)
    if shape_of(value):
        return Node("list", args=tuple(_literal(each, decimals) for each in value))
    return Node("number", fixed(value, decimals))
