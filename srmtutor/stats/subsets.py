"""Subset selection, on a table that lists every subset by size and then in dictionary order."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from srmtutor.rounding import plain
from srmtutor.stats import Array, Texts, UnfitError

__all__ = ["subset_names", "subset_search", "subset_sizes", "subset_sse", "subset_sse_possible"]

_MOST_PREDICTORS = 6


class Search(NamedTuple):
    rows: Array
    compared: Texts
    appearances: Array


def every_subset(predictors: int) -> list[frozenset[int]]:
    """List the subsets of that many predictors, counted from 0, in the order of the table."""
    if not 1 <= predictors <= _MOST_PREDICTORS:
        raise UnfitError(f"it needs from 1 to {_MOST_PREDICTORS} predictors")
    sizes = range(predictors + 1)
    return [frozenset(each) for size in sizes for each in combinations(range(predictors), size)]


def _table(sse: Array) -> dict[frozenset[int], float]:
    subsets = every_subset(len(sse).bit_length() - 1)
    if len(subsets) != len(sse):
        raise UnfitError("it needs an error sum of squares for every subset")
    return dict(zip(subsets, sse.tolist(), strict=True))


def _name(subset: frozenset[int]) -> str:
    return ", ".join(f"X{each + 1}" for each in sorted(subset)) or "None"


def subset_names(predictors: int) -> Texts:
    """Every subset of that many predictors, by size: 'None', 'X1', 'X2', 'X1, X2'."""
    return np.array([_name(each) for each in every_subset(predictors)])


def subset_sizes(predictors: int) -> Array:
    """How many predictors each subset of `subset_names` has."""
    return np.array([len(each) for each in every_subset(predictors)], dtype=float)


def subset_sse(x: Array, y: Array) -> Array:
    """The error sum of squares of each subset of the columns of x, with an intercept."""
    if not 0 < len(y) == len(x):
        raise UnfitError("it needs a response for each row")
    x, y = x - x.mean(axis=0), y - y.mean()
    gram, cross = x.T @ x, x.T @ y
    explained = [
        cross[kept] @ np.linalg.solve(gram[np.ix_(kept, kept)], cross[kept])
        for kept in map(sorted, every_subset(len(gram))[1:])
    ]
    return np.asarray(y @ y - np.array([0, *explained]))


def subset_sse_possible(sse: Array) -> bool:
    """Whether these sums of squares are not negative, and never rise as a predictor is added."""
    table = _table(sse)
    return all(0 <= table[big] <= table[small] for big in table for small in table if small <= big)


def subset_search(sse: Array, method: str) -> Search:
    """The row that 'forward', 'backward' or 'best' keeps at each size from 0, and its rivals."""
    if method not in ("forward", "backward", "best"):
        raise UnfitError("the method is 'forward', 'backward' or 'best'")
    table = _table(sse)
    subsets = list(table)
    sizes = range(len(subsets[-1]) + 1)
    rows = np.zeros(len(sizes))
    compared = [""] * len(sizes)
    appearances = np.zeros(len(subsets[-1]))
    kept = subsets[-1 if method == "backward" else 0]
    for size in reversed(sizes) if method == "backward" else sizes:
        rivals = [each for each in subsets if len(each) == size]
        if method != "best":
            rivals = [each for each in rivals if len(each ^ kept) <= 1]
        kept = min(rivals, key=table.__getitem__)
        if [table[each] for each in rivals].count(table[kept]) > 1:
            raise UnfitError(f"two models of size {size} tie")
        rows[size] = subsets.index(kept) + 1
        appearances[sorted(kept)] += 1
        compared[size] = "; ".join(f"{_name(each)} ({plain(table[each])})" for each in rivals)
    return Search(rows, np.array(compared), appearances)
