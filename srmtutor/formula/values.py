"""What a formula can hold: a number, a truth value, a text, a vector or matrix, or a record."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from srmtutor.budget import spend
from srmtutor.formula.parse import FormulaError

Value = Any
Scope = Mapping[str, Value]

LONGEST_VECTOR = 1000
LONGEST_TEXT = 5000
MOST_CELLS = 20_000
# numpy works through this many numbers in the time of one operation on single ones.
CELLS_PER_UNIT = 100


def as_value(result: object) -> Value:
    """A Python result or decoded JSON as a value, in which every number is a float."""
    if isinstance(result, np.ndarray):
        return _array_value(result)
    if isinstance(result, (np.float64, np.bool_)):
        return result
    if type(result) in (float, int):
        return np.float64(result)  # type: ignore[arg-type]
    if isinstance(result, str):
        if len(result) > LONGEST_TEXT:
            raise FormulaError(f"A text may have at most {LONGEST_TEXT} characters")
        return str(result)
    if hasattr(result, "_asdict"):
        result = result._asdict()
    if isinstance(result, dict):
        return {name: as_value(field) for name, field in result.items()}
    return _array_value(np.asarray(result))


def _array_value(array: NDArray[Any]) -> Value:
    kind, size = array.dtype.kind, array.size
    if kind == "f" and not array.ndim and math.isfinite(array):
        return array[()]
    check_size(cells_in(array))
    if array.ndim > 2 or kind not in "fiubU":
        raise FormulaError("A list holds numbers, texts, or rows of equal length")
    if array.ndim and max(array.shape) > LONGEST_VECTOR:
        raise FormulaError(f"A vector may have at most {LONGEST_VECTOR} items")
    if kind == "f" and np.count_nonzero(np.isfinite(array)) < size:
        raise FloatingPointError
    return (array.astype(float) if kind in "iu" else array)[()]


def shape_of(value: Value) -> tuple[int, ...]:
    """The value's shape, at a fraction of the cost of `np.shape`."""
    return getattr(value, "shape", ())


def cells_in(value: Value) -> int:
    """How many numbers it holds, or would have room for if it holds texts."""
    if isinstance(value, float):
        return 1
    if isinstance(value, np.ndarray):
        return value.size if value.itemsize <= 8 else value.nbytes // 8
    if isinstance(value, dict):
        return sum(map(cells_in, value.values()))
    return len(value) // 2 if isinstance(value, str) else 1


def check_size(cells: int) -> None:
    """Count the work of making a value of that many cells, and refuse one that is too large."""
    spend(cells / CELLS_PER_UNIT)
    if cells > MOST_CELLS:
        raise FormulaError(f"A value may hold at most {MOST_CELLS:,} numbers, or as much text")


def described(value: Value) -> str:
    """What kind of value it is, for a message."""
    if isinstance(value, dict):
        return "a record"
    kind = {"U": "text", "b": "truth value"}.get(np.asarray(value).dtype.kind, "number")
    size = " by ".join(map(str, np.shape(value)))
    if not size:
        return f"a {kind}"
    shape = "matrix" if np.ndim(value) == 2 else "vector"
    return f"a {shape} of {size} {kind}s"


def as_json(value: Value) -> Any:
    """The value as plain Python for JSON, with whole numbers as integers."""
    if isinstance(value, dict):
        return {name: as_json(field) for name, field in value.items()}
    if isinstance(value, float):
        return round(value) if is_whole(value) and abs(value) < 2**53 else float(value)
    if is_numeric(value) and is_whole(value) and all_true(abs(value) < 2**53):
        return np.rint(value).astype(np.int64).tolist()
    return np.asarray(value).tolist()


def is_numeric(value: Value) -> bool:
    """Whether the value is a number or an array of numbers. Truth values are not."""
    return isinstance(value, float) or (isinstance(value, np.ndarray) and value.dtype.kind == "f")


def is_whole(value: Value) -> bool:
    """Whether the number, or each number of an array, is whole but for binary noise."""
    if isinstance(value, float):
        return abs(math.remainder(value, 1)) < 1e-9
    return all_true(np.abs(value - np.rint(value)) < 1e-9)


def all_true(conditions: Value) -> bool:
    """Whether every condition holds, at a fraction of the cost of `np.all`."""
    return bool(np.count_nonzero(conditions) == conditions.size)
