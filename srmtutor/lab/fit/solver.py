"""Least squares for any choice of terms, from one QR factorization of the largest model."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from srmtutor.lab.fit.bases import Basis, Term
from srmtutor.stats import Array

_ROWS_AT_ONCE = 4096
# R's lm() also takes a column as collinear if less than this share of its length is its own.
COLLINEAR = 1e-7


@dataclass(frozen=True)
class Solution:
    """One model's fit to the centered response, with zeros for the columns that it leaves out.

    `root` times its own transpose is the inverse of X'X.
    """

    coefficients: Array
    root: Array
    sse: float


class Solver:
    """Fits models on the triangle R of [X y], which has all their sums of squares in a few rows."""

    def __init__(self, basis: Basis, y: Array) -> None:
        self.basis = basis
        self.mean = float(y.mean())
        self._centered = y - self.mean
        triangle: Array = np.empty((0, len(basis.names) + 1))
        for start in range(0, len(y), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            block = np.column_stack([basis.matrix[rows], self._centered[rows]])
            triangle = triangle_of(np.vstack([triangle, block]))
        self._triangle = triangle

    def solve(self, terms: Sequence[Term]) -> Solution:
        """Fit the model with an intercept and those terms."""
        columns = columns_of(terms)
        triangle = triangle_of(self._triangle[:, [*columns, -1]])
        root = np.zeros((len(self.basis.names), len(columns)))
        root[columns] = np.linalg.inv(triangle[:-1, :-1])
        return Solution(root @ triangle[:-1, -1], root, float(triangle[-1, -1] ** 2))

    def residuals(self, solution: Solution) -> Array:
        """Give each row's response less its fitted value."""
        return self._centered - self.basis.matrix @ solution.coefficients

    def leverages(self, solution: Solution) -> Array:
        """Give the diagonal of the hat matrix."""
        starts = range(0, len(self._centered), _ROWS_AT_ONCE)
        blocks = (self.basis.matrix[at : at + _ROWS_AT_ONCE] @ solution.root for at in starts)
        return np.concatenate([np.einsum("ij,ij->i", block, block) for block in blocks])

    def collinear_terms(self) -> list[Term]:
        """Give the first term that earlier ones determine, after those. Give none if none is."""
        triangle = self._triangle[:-1, :-1]
        lengths = np.linalg.norm(triangle, axis=0)
        lost = np.flatnonzero(abs(triangle.diagonal()) < COLLINEAR * lengths)
        if not lost.size:
            return []
        column = int(lost[0])
        weights = np.linalg.solve(triangle[:column, :column], triangle[:column, column])
        involved = {column, *np.flatnonzero(abs(weights) > 1e-5).tolist()}
        return [term for term in self.basis.terms if involved.intersection(term.columns)]

    def best_subsets(self) -> list[tuple[Term, ...]]:
        """Find the subset of each size, from 1, with the lowest error sum of squares.

        Each term doubles a stack of triangles: a copy of each has the term's columns projected out
        of the later ones. So the bits of a position in the stack say which terms are in its model.
        """
        # With the widest terms first, few columns are left by the time that the stack is tall.
        terms = sorted(self.basis.terms, key=lambda term: -len(term.columns))
        stack = self._triangle[None, 1:, [*columns_of(terms)[1:], -1]]
        for term in terms:
            included = stack
            for _ in term.columns:
                unit = included[..., :1] / np.linalg.norm(included[..., :1], axis=1, keepdims=True)
                later = included[..., 1:]
                included = later - unit * (unit * later).sum(axis=1, keepdims=True)
            stack = np.concatenate([stack[..., len(term.columns) :], included])
        sse = (stack**2).sum(axis=(1, 2))
        sizes = np.bitwise_count(np.arange(len(sse)))
        best = (np.where(sizes == size, sse, np.inf).argmin() for size in range(1, len(terms) + 1))
        bits = {term: 1 << position for position, term in enumerate(terms)}
        return [tuple(term for term in self.basis.terms if at & bits[term]) for at in best]


def triangle_of(matrix: Array) -> Array:
    """Give R, from the QR factorization of a matrix."""
    return np.asarray(np.linalg.qr(matrix, mode="r"))


def columns_of(terms: Sequence[Term]) -> list[int]:
    """List the columns of a model with an intercept and those terms."""
    return [0, *(column for term in terms for column in term.columns)]
