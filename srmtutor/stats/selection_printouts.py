"""What R's regsubsets and glmnet find and print. The printouts are text for a `listing` block."""

from typing import NamedTuple

import numpy as np

from srmtutor.stats import Array, Texts, UnfitError
from srmtutor.stats.labels import digits
from srmtutor.stats.r_layout import decimals_needed
from srmtutor.stats.subsets import every_subset, subset_search, subset_sse

__all__ = ["best_subsets", "r_glmnet_coefficients", "r_regsubsets"]


class Winners(NamedTuple):
    members: Array
    sse: Array


def best_subsets(x: Array, y: Array) -> Winners:
    """The best subset of each size from 1, as a row with a 1 for each predictor that it has."""
    sse = subset_sse(x, y)
    rows = subset_search(sse, "best").rows[1:].astype(int) - 1
    predictors = range(x.shape[1])
    subsets = every_subset(len(predictors))
    members = [[predictor in subsets[row] for predictor in predictors] for row in rows]
    return Winners(np.array(members, dtype=float), sse[rows])


def _side_by_side(columns: list[list[str]]) -> str:
    """Join columns of texts into lines, with each column flush left."""
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    return "\n".join(" ".join(line).rstrip() for line in zip(*padded, strict=True))


def r_regsubsets(names: Texts, members: Array) -> str:
    """The table of stars in summary(regsubsets), from a row of 0s and 1s for each size."""
    if members.ndim != 2 or members.shape[1] != len(names):
        raise UnfitError("it needs a matrix with a column for each name")
    columns = [["", *(f"{size}  ( 1 )" for size in range(1, len(members) + 1))]]
    for name, column in zip(names.tolist(), members.T, strict=True):
        columns.append([name, *('"*"' if member else '" "' for member in column)])
    return _side_by_side(columns)


def r_glmnet_coefficients(names: Texts, b: Array) -> str:
    """What coef() prints for glmnet, from a row for each λ with the intercept first."""
    if b.ndim != 2 or b.shape[1] != len(names) + 1:
        raise UnfitError("it needs a matrix with a column for the intercept and for each name")
    columns = [["", "(Intercept)", *names.tolist()]]
    for place, row in enumerate(b):
        decimals = decimals_needed(row)
        # R puts the dot where the units digit would be.
        dot = "." + " " * (decimals + 1) if decimals else "."
        shown = zip(row, digits(row, decimals).tolist(), strict=True)
        cells = [f"s{place}", *(text if value else dot for value, text in shown)]
        columns.append([cell.rjust(max(map(len, cells))) for cell in cells])
    heading = f'{b.shape[1]} x {len(b)} sparse Matrix of class "dgCMatrix"'
    return f"{heading}\n{_side_by_side(columns)}"
