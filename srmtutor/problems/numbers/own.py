"""A learner's own numbers, checked and put in the shape of the given that they replace."""

from collections.abc import Mapping, Sequence

import numpy as np

from srmtutor import TutorError
from srmtutor.bank.givens import Given
from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.values import (
    LONGEST_VECTOR,
    MOST_CELLS,
    Scope,
    Value,
    as_value,
    is_numeric,
    is_whole,
)
from srmtutor.model.recipe import Numbers

OwnNumbers = Mapping[str, Numbers]

SMALLEST_NUMBER = 1e-8
LARGEST_NUMBER = 1e12


def numbers_of(value: Value) -> Numbers:
    """Put a number, a list or a matrix in the form that a recipe holds."""
    items = np.atleast_1d(np.asarray(value, dtype=float)).tolist()
    return tuple(tuple(item) if isinstance(item, list) else item for item in items)


def labels_at(name: str, positions: Numbers, labels: Sequence[str]) -> list[str]:
    """Look up the labels that a recipe holds by their positions from 1."""
    by_position: dict[object, str] = dict(enumerate(labels, 1))
    if not all(position in by_position for position in positions):
        raise TutorError(f"{name} takes only {' or '.join(labels)}.")
    return [by_position[position] for position in positions]


def own_value(
    name: str, numbers: Numbers, given: Given, scope: Scope, rng: np.random.Generator
) -> Value:
    """Shape a learner's numbers as the template draws that given, or say why they do not fit."""
    array = _checked_array(name, numbers)
    try:
        drawn = evaluate(given.tree, scope, rng)
    except FormulaError:  # The learner's earlier numbers leave nothing to draw.
        drawn = array[0] if array.shape == (1,) else array
    if given.limits.labels:
        labels = np.array(labels_at(name, numbers, given.limits.labels))
        if np.ndim(drawn) == 0 and len(labels) > 1:
            raise TutorError(f"{name} takes one label, not {len(labels)}.")
        return as_value(labels if np.ndim(drawn) else str(labels[0]))
    if not is_numeric(drawn):
        raise TutorError(f"{name} is not a number or a list of numbers, so it cannot be set.")
    value = as_value(_shaped(name, array, np.ndim(drawn)))
    if not given.limits.allow(value):
        raise TutorError(given.refusal(name, value))
    if not given.meaning and not is_whole(value) and _is_drawn_whole(given, scope, rng):
        raise TutorError(f"{name} must be a whole number.")
    return value


def _checked_array(name: str, numbers: Numbers) -> Value:
    if len(numbers) > LONGEST_VECTOR:
        raise TutorError(f"{name}: a list may have at most {LONGEST_VECTOR:,} numbers or rows.")
    if len({np.shape(item) for item in numbers}) != 1:
        raise TutorError(f"{name}: every row must have the same count of numbers.")
    array = np.array(numbers, dtype=float)
    if array.size > MOST_CELLS or max(array.shape) > LONGEST_VECTOR:
        raise TutorError(
            f"{name}: a table may have at most {MOST_CELLS:,} numbers, "
            f"and {LONGEST_VECTOR:,} in a row."
        )
    sizes = np.abs(array[array != 0])
    if not np.all((sizes >= SMALLEST_NUMBER) & (sizes <= LARGEST_NUMBER)):
        raise TutorError(
            f"{name}: a number may be at most {LARGEST_NUMBER:g} in size and, "
            f"unless it is 0, at least {SMALLEST_NUMBER:g}."
        )
    return array


def _shaped(name: str, array: Value, dimensions: int) -> Value:
    if dimensions == 2:
        return np.atleast_2d(array)
    if dimensions == 0:
        if array.size != 1:
            raise TutorError(f"{name} takes one number, not {array.size}.")
        return array.ravel()[0]
    if array.ndim == 2 and 1 not in array.shape:
        rows, columns = array.shape
        raise TutorError(f"{name} takes one list, not {rows} rows of {columns} numbers.")
    return array.ravel()


def _is_drawn_whole(given: Given, scope: Scope, rng: np.random.Generator) -> bool:
    """Whether the formula gives only whole numbers. This stands in for undeclared limits."""
    if given.tree.text == "choice":
        try:
            return is_whole(evaluate(given.tree.args[0], scope, rng))
        except FormulaError:
            return False
    return given.tree.text in ("integer", "whole")
