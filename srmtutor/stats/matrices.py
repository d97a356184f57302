"""Matrices. The product is the sign @, and m[i] is a row."""

import numpy as np

from srmtutor.stats import Array, UnfitError

__all__ = ["column", "column_sums", "columns", "diag", "inverse", "row_sums", "transpose"]


def columns(*vectors: Array) -> Array:
    """Vectors and matrices, side by side."""
    return np.column_stack(vectors)


def column(matrix: Array, position: int) -> Array:
    """One column."""
    if position < 1:
        raise UnfitError("columns count from 1")
    return matrix[:, position - 1]


def row_sums(matrix: Array) -> Array:
    """The total of each row."""
    return np.asarray(matrix.sum(axis=1))


def column_sums(matrix: Array) -> Array:
    """The total of each column."""
    return np.asarray(matrix.sum(axis=0))


def transpose(matrix: Array) -> Array:
    """Rows as columns."""
    return matrix.T


def inverse(matrix: Array) -> Array:
    """The inverse."""
    return np.asarray(np.linalg.inv(matrix), dtype=float)


def diag(x: Array) -> Array:
    """The diagonal of a matrix, or the diagonal matrix of a vector."""
    return np.diag(x)
