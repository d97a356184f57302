"""Working on every row, group or pair at once, in place of a loop."""

from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from srmtutor.rounding import fixed, plain
from srmtutor.stats import Array, Texts, UnfitError
from srmtutor.stats.labels import join

__all__ = [
    "choice_matrix",
    "group_sums",
    "interleave",
    "join_rows",
    "pairs_between",
    "pairs_within",
    "repeat_columns",
    "sort_rows",
    "starred",
]


_MOST_PAIRS = 1000


class Pairs(NamedTuple):
    first: NDArray[Any]
    second: NDArray[Any]


def _check_matrix(matrix: NDArray[Any]) -> None:
    if np.ndim(matrix) != 2:
        raise UnfitError("it needs a matrix")


def _check_vectors(*vectors: NDArray[Any]) -> None:
    if any(np.ndim(each) != 1 for each in vectors):
        raise UnfitError("it needs vectors")


def choice_matrix(rng: Generator, items: Array, rows: int, columns: int) -> Array:
    """A matrix of items picked at random, with repeats: a bootstrap sample in each row."""
    _check_vectors(items)
    return items[rng.integers(len(items), size=(rows, columns))]


def repeat_columns(x: Array, count: int) -> Array:
    """A matrix with that many columns, each of which is x."""
    _check_vectors(x)
    return np.repeat(x[:, None], count, axis=1)


def sort_rows(matrix: Array) -> Array:
    """The matrix with each row sorted, smallest first."""
    _check_matrix(matrix)
    return np.sort(matrix, axis=1)


def join_rows(matrix: Array, separator: str, decimals: int | None = None) -> Texts:
    """Each row as one text, with that many decimals if they are given."""
    _check_matrix(matrix)
    if decimals is None:
        return np.array([join(row, separator) for row in matrix])
    rows = (np.array([fixed(each, decimals) for each in row]) for row in matrix)
    return np.array([join(row, separator) for row in rows])


def starred(x: Array, marks: Array) -> Texts:
    """The numbers of a vector or matrix as texts, with a star after those whose mark is true."""
    texts = np.reshape([plain(each) for each in x.flat], x.shape)
    if marks.shape != x.shape:
        raise UnfitError("it needs a mark for each number")
    return np.strings.add(texts, np.where(marks, "*", ""))


def group_sums(values: Array, groups: NDArray[Any], names: NDArray[Any]) -> Array:
    """For each name, the total of the values in its group. A value of 1 counts them."""
    _check_vectors(groups, names)
    each_value = np.broadcast_to(values, groups.shape)
    return np.array([each_value[groups == name].sum() for name in names])


def interleave(one: NDArray[Any], other: NDArray[Any]) -> NDArray[Any]:
    """The items of two vectors in turn: the first of each, then the second of each, and so on."""
    _check_vectors(one, other)
    return np.column_stack([one, other]).ravel()


def pairs_between(one: NDArray[Any], other: NDArray[Any]) -> Pairs:
    """Each item of one vector with each item of the other, in the order 1-1, 1-2, ..., 2-1, ..."""
    _check_vectors(one, other)
    _check_pairs(len(one) * len(other))
    return Pairs(np.repeat(one, len(other)), np.tile(other, len(one)))


def pairs_within(items: NDArray[Any]) -> Pairs:
    """Each two of the items, in the order 1-2, 1-3, ..., 2-3, ..."""
    _check_vectors(items)
    _check_pairs(len(items) * (len(items) - 1) // 2)
    first, second = np.triu_indices(len(items), 1)
    return Pairs(items[first], items[second])


def _check_pairs(count: int) -> None:
    if count > _MOST_PAIRS:
        raise UnfitError(f"it makes at most {_MOST_PAIRS} pairs")
