"""One operation of a formula. Only those listed here and in `functions` can run."""

import math
import operator
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from srmtutor.budget import spend
from srmtutor.formula.functions import Rng, call
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.tree import Node
from srmtutor.formula.values import (
    CELLS_PER_UNIT,
    Value,
    as_value,
    cells_in,
    check_size,
    described,
    is_whole,
    shape_of,
)
from srmtutor.stats import UnfitError

_SIGNS = {"neg": "-", "index": "[ ]", "list": "[ ]"}
_ARITHMETIC: dict[str, Callable[..., Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "@": operator.matmul,
    "neg": operator.neg,
}


def _noise(value: Value) -> Value:
    """Give the difference that comparisons overlook, so that 0.1 + 0.2 == 0.3."""
    return 1e-11 * (abs(value) + 1)


def _equal(left: Value, right: Value) -> Value:
    if not isinstance(left, float) and np.asarray(left).dtype.kind == "U":
        return np.equal(left, right)
    left = _number(left)
    return abs(left - _number(right)) <= _noise(left)


def _less(left: Value, right: Value) -> Value:
    left = _number(left)
    return _number(right) - left > _noise(left)


def _greater(left: Value, right: Value) -> Value:
    left = _number(left)
    return left - _number(right) > _noise(left)


_LOGIC: dict[str, Callable[..., Value]] = {
    "==": _equal,
    "!=": lambda left, right: ~_equal(left, right),
    "<": _less,
    ">": _greater,
    "<=": lambda left, right: ~_greater(left, right),
    ">=": lambda left, right: ~_less(left, right),
    "and": np.logical_and,
    "or": np.logical_or,
    "not": np.logical_not,
}


def strict_arithmetic() -> np.errstate:
    """A context in which numpy raises where it would give an infinity or a NaN."""
    return np.errstate(all="raise", under="ignore")


def apply(node: Node, args: Sequence[Value], rng: Rng = None) -> Value:
    """The node's operation, on operands already computed. Call it under `strict_arithmetic`."""
    try:
        if arithmetic := _ARITHMETIC.get(node.op):
            spend(1)
            result = arithmetic(*map(_number, args))
        elif node.op == "call" and node.text != "if":
            result = call(node.text, args, rng)
        else:
            spend(3)
            result = _apply(node, args)
    except ArithmeticError as error:
        raise FormulaError(_arithmetic_cause(node, args, error)) from error
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        what = f"{node.text}()" if node.op == "call" else f"'{_SIGNS.get(node.op, node.op)}'"
        raise FormulaError(f"Cannot compute {what}: {_misfit(args, error)}") from error
    if isinstance(result, float):
        if not math.isfinite(result):
            raise FormulaError("The number is too large")
    elif isinstance(result, np.ndarray) and result.size >= CELLS_PER_UNIT:
        check_size(result.size)
    return result


@lru_cache(maxsize=4096)
def literal(text: str) -> Value:
    """Read a number as a formula spells it, and refuse one that is too large for a float."""
    if not math.isfinite(float(text)):
        raise FormulaError("The number is too large")
    return np.float64(text)


def _apply(node: Node, args: Sequence[Value]) -> Value:
    match node.op:
        case "index":
            shape = shape_of(args[0])
            if len(args) - 1 > len(shape):
                raise UnfitError("a vector takes one position, a matrix two, and nothing else any")
            return as_value(args[0][tuple(map(_position, args[1:], shape))])
        case "call":
            return _either(*args)
        case "number":
            return literal(node.text)
        case "text":
            return as_value(node.text)
        case "list":
            check_size(len(args) * max(map(cells_in, args)))
            return as_value(args)
        case "field":
            if not isinstance(args[0], dict) or node.text not in args[0]:
                raise FormulaError(f"There is no field '{node.text}'")
            return args[0][node.text]
        case _:
            return _LOGIC[node.op](*args)


def _either(condition: Value, one: Value, other: Value) -> Value:
    """Compute `if` item by item."""
    results = np.asarray(one), np.asarray(other)
    widest = max(each.itemsize for each in results)
    check_size(np.broadcast(condition, *results).size * widest // 8)
    return as_value(np.where(_number(condition), *results))


def _number(value: Value) -> Value:
    """The value as floats, in which true is 1. Text is refused."""
    if type(value) is np.float64 or (type(value) is np.ndarray and value.dtype.kind == "f"):
        return value
    array = np.asarray(value)
    if array.dtype.kind not in "fb":
        raise UnfitError("it needs numbers")
    return array.astype(float)[()]


def _position(index: Value, length: int) -> Value:
    """numpy's index for positions from 1, or for a vector of truth values."""
    if isinstance(index, float) and is_whole(index) and 1 <= round(index) <= length:
        return round(index) - 1
    index = np.asarray(index)
    if index.dtype.kind == "b" and index.ndim:
        return index
    if index.ndim > 1 or not is_whole(index) or np.count_nonzero((index < 1) | (index > length)):
        raise UnfitError(f"a position must be a whole number from 1 to {length}")
    return np.rint(index).astype(int) - 1


def _misfit(args: Sequence[Value], error: Exception) -> str:
    """Why an operation failed, in words for an author rather than in numpy's or Python's."""
    if isinstance(error, UnfitError):
        return str(error)
    if isinstance(error, np.linalg.LinAlgError):
        return "the matrix has no inverse"
    if len({len(each) for each in args if len(shape_of(each)) == 1}) > 1:
        return "the vectors differ in length"
    return f"it cannot take {' and '.join(map(described, args[:6]))}"


def _arithmetic_cause(node: Node, args: Sequence[Value], error: ArithmeticError) -> str:
    if "overflow" in str(error) or isinstance(error, OverflowError):
        return "The number is too large"
    if node.op == "/" or (node.op == "^" and np.any(args[0] == 0)):
        return "This divides by zero"
    if node.op == "^":
        return "A negative number has no fractional power"
    return {
        "sqrt": "A negative number has no square root",
        "ln": "Only a positive number has a logarithm",
        "log10": "Only a positive number has a logarithm",
    }.get(node.text, f"{node.text}() has no value for these numbers")
