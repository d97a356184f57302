"""A simulated candidate with a calculator. It shares no code with the checker's tolerance."""

import math
import random
from dataclasses import dataclass
from functools import reduce

import numpy as np
from scipy import special

from srmtutor.formula.operations import apply, strict_arithmetic
from srmtutor.formula.values import as_value

# The chance of writing down, and so rounding, a result inside a step. A step's own always is.
HABITS = {"every operation": 1.0, "some operations": 0.5, "each step": 0.0}

SOFTWARE = {
    "t_table": lambda df, tail: special.stdtrit(df, 1 - tail),
    "z_table": lambda tail: special.ndtri(1 - tail),
    "chi2_table": special.chdtri,
    "normal_table": special.ndtr,
}
KEYS = {"exp": np.exp, "ln": np.log, "log10": np.log10, "sqrt": np.sqrt}


def four_figures(value):
    """Round to four significant figures, but at least two decimals."""
    if isinstance(value, float):
        decimals = max(3 - math.floor(math.log10(abs(value))), 2) if value else 0
        return np.float64(round(float(value), decimals))
    if isinstance(value, np.ndarray) and value.dtype.kind == "f":
        return np.reshape([four_figures(each) for each in value.flat], value.shape)
    return value


def _operands(node, direct, inverse, inverted=False):
    """List a sum's terms or a product's factors, each with whether it is taken inversely."""
    if node.op not in (direct, inverse):
        return [(node, inverted)]
    left, right = node.args
    return [
        *_operands(left, direct, inverse, inverted),
        *_operands(right, direct, inverse, inverted != (node.op == inverse)),
    ]


@dataclass(frozen=True)
class Hand:
    """One way of working. `software` takes exact critical values in place of the tables'."""

    habit: str
    software: bool
    rng: random.Random

    def solve(self, problem, mistaken=None):
        """Yield each step's result as the calculator shows it. Later steps use it rounded."""
        paper = {name: as_value(each) for name, each in (problem.given | problem.derived).items()}
        paper.setdefault("pi", np.float64(math.pi))
        shown = {}
        for step in problem.steps:
            formulas = (
                [mistaken.formula] if mistaken in step.mistakes else [step.formula, *step.also]
            )
            # An `also` may hold only while the earlier steps are right.
            formula = formulas[0] if mistaken else self.rng.choice(formulas)
            with strict_arithmetic():
                shown[step.name] = self._work(formula, paper)
            copied = formula.op == "name" or (formula.text in SOFTWARE and not self.software)
            paper[step.name] = shown[step.name] if copied else four_figures(shown[step.name])
            yield step, shown[step.name]

    def _jot(self, value):
        return four_figures(value) if self.rng.random() < HABITS[self.habit] else value

    def _operand(self, node, paper):
        value = self._work(node, paper)
        computed = node.op in ("+", "-", "*", "/", "^", "@") or (
            node.op == "call" and (node.text in KEYS or node.text in _ROUTINES)
        )
        return self._jot(value) if computed else value

    def _work(self, node, paper):
        if node.op == "name":
            return paper[node.text]
        if node.op in ("+", "-"):
            return self._regroup(node, paper, ("+", "-"), np.add, np.subtract)
        if node.op in ("*", "/"):
            return self._regroup(node, paper, ("*", "/"), np.multiply, np.divide)
        if node.op == "call" and node.text == "if":
            condition = self._work(node.args[0], paper)
            if np.ndim(condition) == 0:
                return self._work(node.args[1 if condition else 2], paper)
        if node.op == "call" and node.text == "tree_leaf":
            # A mistake nudges a value to put it below its cutpoint, and nobody writes that down.
            return self._apply(node, [self._work(arg, paper) for arg in node.args])
        return self._apply(node, [self._operand(arg, paper) for arg in node.args])

    def _apply(self, node, args):
        name = node.text if node.op == "call" else node.op
        if name in SOFTWARE and self.software:
            return SOFTWARE[name](*args)
        if name in KEYS:
            return KEYS[name](*args)
        if name in _ROUTINES:
            return _ROUTINES[name](self, *(np.asarray(each, dtype=float) for each in args))
        return apply(node, args)

    def _regroup(self, node, paper, signs, join, part):
        """Combine any two of the operands at a time, until one is left."""
        left = [
            (np.asarray(self._operand(each, paper), dtype=float)[()], inverted)
            for each, inverted in _operands(node, *signs)
        ]
        while True:
            self.rng.shuffle(left)
            (a, a_inverted), (b, b_inverted) = sorted((left.pop(), left.pop()), key=lambda e: e[1])
            value = join(a, b) if a_inverted == b_inverted else part(a, b)
            if not left:
                return value
            left.append((self._jot(value), a_inverted))

    def _running(self, items, join, start):
        items = list(items)
        self.rng.shuffle(items)
        if len(items) < 2:
            return items[0] if items else np.float64(start)
        return reduce(
            lambda so_far, each: join(self._jot(so_far), each), items[2:], join(*items[:2])
        )

    def _sum(self, items):
        return self._running(items.flat, np.add, 0)

    def _prod(self, items):
        return self._running(items.flat, np.multiply, 1)

    def _mean(self, items):
        return self._jot(self._sum(items)) / items.size

    def _cross_products(self, x, y):
        x, y = (self._jot(each - self._jot(self._mean(each))) for each in (x, y))
        return self._jot(self._sum(self._jot(x * y)))

    def _var(self, items):
        return self._cross_products(items, items) / (items.size - 1)

    def _sd(self, items):
        return np.sqrt(self._jot(self._var(items)))

    def _cor(self, x, y):
        spread = self._jot(self._cross_products(x, x) * self._cross_products(y, y))
        return self._cross_products(x, y) / self._jot(np.sqrt(spread))

    def _cumsum(self, items):
        totals = [items[0]]
        for each in items[1:]:
            totals.append(self._jot(totals[-1]) + each)
        return np.array(totals)

    def _row_sums(self, matrix):
        return np.array([self._sum(row) for row in matrix])

    def _column_sums(self, matrix):
        return self._row_sums(matrix.T)

    def _xlny(self, x, y):
        return x * self._jot(np.log(np.where(x == 0, 1, y)))

    def _matrix_product(self, left, right):
        if left.ndim == 2:
            return np.array([self._matrix_product(row, right) for row in left])
        if right.ndim == 2:
            return np.array([self._matrix_product(left, column) for column in right.T])
        return self._sum(self._jot(left * right))


_ROUTINES = {
    "@": Hand._matrix_product,
    "column_sums": Hand._column_sums,
    "cor": Hand._cor,
    "cumsum": Hand._cumsum,
    "mean": Hand._mean,
    "prod": Hand._prod,
    "row_sums": Hand._row_sums,
    "sd": Hand._sd,
    "sum": Hand._sum,
    "var": Hand._var,
    "xlny": Hand._xlny,
}


def hands(seed):
    """Make a solver for each habit. The seed decides which of them use software."""
    rng = random.Random(seed)
    return [Hand(habit, (seed + n) % 2 == 1, rng) for n, habit in enumerate(HABITS)]


def typed(parts, values):
    """Write the values to the decimals asked for."""
    return "; ".join(
        value
        if isinstance(value, str)
        else part.options[round(value) - 1]
        if part.options
        else f"{value:.{part.decimals or 0}f}"
        for part, value in zip(parts, values, strict=True)
    )
