"""The columns that models are fitted on, chosen so that rounding does no harm.

Powers of years, or of any x far from 0, are all but collinear. So a fit uses other columns with
the same span, and only its coefficients are turned back into the usual ones.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from srmtutor.lab.fit.reading.columns import Column
from srmtutor.stats import Array

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Term:
    """A power or a predictor, which enters a model whole, and the positions of its columns."""

    name: str
    columns: tuple[int, ...]


@dataclass(frozen=True)
class Basis:
    """The columns of the largest model, with the intercept's first.

    `to_raw` turns coefficients of these columns into the usual ones, which `names` label.
    `row_at` gives the row for one value of each predictor.
    """

    matrix: Array
    terms: tuple[Term, ...]
    names: tuple[str, ...]
    to_raw: Array
    row_at: Callable[[Sequence[float]], Array]


def polynomial_basis(x: Column, degree: int) -> Basis:
    """Build polynomials of each degree that are orthogonal over x, by Arnoldi's recurrence."""
    n = len(x.values)
    center = x.values.mean()
    centered = x.values - center
    matrix = np.ones((n, degree + 1), order="F")
    # Column k, times the centered x, is the columns up to k + 1 with these weights.
    weights = np.zeros((degree + 1, degree))
    for k in range(degree):
        earlier = matrix[:, : k + 1]
        column = centered * matrix[:, k]
        # The second pass removes what rounding left of the earlier columns.
        for _ in range(2):
            shares = column @ earlier / n
            column -= earlier @ shares
            weights[: k + 1, k] += shares
        weights[k + 1, k] = np.sqrt(column @ column / n)
        matrix[:, k + 1] = column / weights[k + 1, k]

    def recur(constant: Array, times_x: Callable[[Array], Array]) -> Array:
        """Run the same recurrence on another form of a polynomial, from that of the constant 1."""
        forms = np.zeros((len(constant), degree + 1))
        forms[:, 0] = constant
        for k in range(degree):
            rest = times_x(forms[:, k]) - forms[:, : k + 1] @ weights[: k + 1, k]
            forms[:, k + 1] = rest / weights[k + 1, k]
        return forms

    def row_at(point: Sequence[float]) -> Array:
        return recur(np.ones(1), lambda value: (point[0] - center) * value).ravel()

    to_raw = recur(np.eye(degree + 1)[0], lambda powers: np.roll(powers, 1) - center * powers)
    names = [x.name, *(x.name + str(k).translate(_RAISED) for k in range(2, degree + 1))]
    terms = tuple(Term(name, (k,)) for k, name in enumerate(names, 1))
    return Basis(matrix, terms, ("Intercept", *names), to_raw, row_at)


def linear_basis(predictors: Sequence[Column]) -> Basis:
    """Standardize each numeric predictor, and give each level but the first an indicator."""
    names = ["Intercept"]
    terms = []
    for each in predictors:
        own = [f"{each.name}: {level}" for level in each.levels[1:]] or [each.name]
        terms.append(Term(each.name, tuple(range(len(names), len(names) + len(own)))))
        names += own
    centers = np.zeros(len(names))
    scales = np.ones(len(names))
    for each, term in zip(predictors, terms, strict=True):
        if not each.levels:
            centers[term.columns[0]] = each.values.mean()
            scales[term.columns[0]] = each.values.std()

    def rows_at(values: Sequence[Array]) -> Array:
        rows = np.ones((len(values[0]), len(names)), order="F")
        for each, term, own in zip(predictors, terms, values, strict=True):
            for level, column in enumerate(term.columns, 1):
                rows[:, column] = np.where(own == level, 1, 0) if each.levels else own
        rows -= centers
        rows /= scales
        return rows

    def row_at(point: Sequence[float]) -> Array:
        return rows_at([np.array([value]) for value in point]).ravel()

    to_raw = np.diag(1 / scales)
    to_raw[0] -= centers / scales
    matrix = rows_at([each.values for each in predictors])
    return Basis(matrix, tuple(terms), tuple(names), to_raw, row_at)
