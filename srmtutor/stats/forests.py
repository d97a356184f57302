"""Bagging and random forests for regression. The first `training` rows are fitted; the rest test.

A node of five rows or fewer is not split, as in R. The work grows with the number of different
values that a predictor takes, so round the predictors.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from srmtutor.budget import spend
from srmtutor.stats import Array, UnfitError

__all__ = ["forest_errors", "forest_importance", "forest_trees"]

Indices = NDArray[np.intp]

NO_DROP = 1e-9
_LARGEST_LEAF = 5


class ForestTrees(NamedTuple):
    fits: Array
    counts: Array


class ForestErrors(NamedTuple):
    test: Array
    out_of_bag: Array


class ForestImportance(NamedTuple):
    purity: Array
    permutation: Array


class _Nodes(NamedTuple):
    """The nodes of all the trees, roots first. A leaf is its own left child, and has no drop."""

    column: Indices
    highest_left: Indices
    left: Indices
    mean: Array
    drop: Array


class _Forest(NamedTuple):
    nodes: _Nodes
    counts: Array
    ranks: Indices


def check_rows(x: Array, y: Array, training: int) -> None:
    """Refuse data that no tree can be fitted to."""
    if x.ndim != 2 or y.shape != (len(x),) or not 2 <= training <= len(x):
        raise UnfitError("it needs a matrix, a response for each row, and 2 or more training rows")


def rss_drops(n_left: Array, sum_left: Array, n: Array, total: Array) -> Array:
    """Find how far each split lowers the RSS, from the rows' count and total on its left."""
    spread = np.maximum(n_left * (n - n_left), 1)
    drops = (n * sum_left - n_left * total) ** 2 / (n * spread)
    return np.where((n_left > 0) & (n_left < n), drops, 0)


def _grow(rng: Generator, x: Array, y: Array, training: int, trees: int, m: int) -> _Forest:
    """Grow every tree at once, one layer of nodes at a time."""
    check_rows(x, y, training)
    if trees < 1 or not 1 <= m <= x.shape[1]:
        raise UnfitError("it needs a tree, and from 1 to all the predictors as candidates")
    ranks = np.column_stack([np.unique(column, return_inverse=True)[1] for column in x.T])
    values = int(ranks.max()) + 1
    spend(trees * (len(x) + training * m * values / 8) / 15)
    counts = rng.multinomial(training, np.full(training, 1 / training), trees).astype(float)
    node, row = np.nonzero(counts)
    weight = counts[node, row]
    layers = []
    start = 0
    size = trees
    while size:
        candidates = rng.random((size, x.shape[1])).argsort(axis=1)[:, :m]
        cell = (node[:, None] * m + np.arange(m)) * values + ranks[row[:, None], candidates[node]]
        n_left, sum_left = (
            np.bincount(cell.ravel(), np.repeat(each, m), size * m * values)
            .reshape(size, m, values)
            .cumsum(axis=2, dtype=float)
            for each in (weight, weight * y[row])
        )
        n = n_left[:, :1, -1:]
        total = sum_left[:, :1, -1:]
        drops = rss_drops(n_left, sum_left, n, total).reshape(size, -1)
        drop = drops.max(axis=1)
        splits = (drop > NO_DROP) & (n.ravel() > _LARGEST_LEAF)
        place, highest_left = np.divmod(drops.argmax(axis=1), values)
        column = candidates[np.arange(size), place]
        first_child = 2 * (np.cumsum(splits) - 1)
        layers.append(
            _Nodes(
                column,
                np.where(splits, highest_left, values),
                start + np.where(splits, size + first_child, np.arange(size)),
                (total / n).ravel(),
                np.where(splits, drop, 0),
            )
        )
        node, row, weight = (each[splits[node]] for each in (node, row, weight))
        goes_right = ranks[row, column[node]] > highest_left[node]
        node = first_child[node] + np.where(goes_right, 1, 0)
        start += size
        size = 2 * int(np.count_nonzero(splits))
    return _Forest(_Nodes(*map(np.concatenate, zip(*layers, strict=True))), counts, ranks)


def _predict(nodes: _Nodes, ranks: Indices, tree: Indices, row: Indices) -> Array:
    """Follow each row down the tree that it is paired with."""
    node = tree
    while True:
        goes_right = ranks[row, nodes.column[node]] > nodes.highest_left[node]
        following = nodes.left[node] + np.where(goes_right, 1, 0)
        if np.array_equal(following, node):
            return nodes.mean[node]
        node = following


def forest_trees(
    rng: Generator, x: Array, y: Array, training: int, trees: int, m: int
) -> ForestTrees:
    """A row for each tree: its predictions, and how often it drew each training row."""
    nodes, counts, ranks = _grow(rng, x, y, training, trees, m)
    tree, row = np.indices((trees, len(x)))
    return ForestTrees(_predict(nodes, ranks, tree, row), counts)


def forest_errors(
    rng: Generator, x: Array, y: Array, training: int, trees: int, m: int
) -> ForestErrors:
    """The MSE after each tree, with m candidates at a split. Bagging has all the predictors."""
    if training >= len(y):
        raise UnfitError("it needs some test rows")
    fits, counts = forest_trees(rng, x, y, training, trees, m)
    averages = fits[:, training:].cumsum(axis=0) / np.arange(1, trees + 1)[:, None]
    voters = np.cumsum(counts == 0, axis=0)
    totals = np.where(counts == 0, fits[:, :training], 0).cumsum(axis=0)
    squares = np.where(voters > 0, (totals / np.maximum(voters, 1) - y[:training]) ** 2, 0)
    return ForestErrors(
        np.mean((averages - y[training:]) ** 2, axis=1),
        squares.sum(axis=1) / np.count_nonzero(voters, axis=1),
    )


def forest_importance(rng: Generator, x: Array, y: Array, trees: int, m: int) -> ForestImportance:
    """Each predictor's IncNodePurity and %IncMSE, as R's randomForest has them, from all rows."""
    nodes, counts, ranks = _grow(rng, x, y, len(y), trees, m)
    spend(trees * x.size / 50)
    tree, row = np.nonzero(counts == 0)

    def errors(seen: Indices) -> Array:
        squares = (_predict(nodes, seen, tree, np.arange(len(row))) - y[row]) ** 2
        return np.bincount(tree, squares, trees) / np.bincount(tree, minlength=trees)

    before = errors(ranks[row])
    rises = []
    for column in range(x.shape[1]):
        within_trees = np.lexsort((rng.random(len(row)), tree))
        shuffled = ranks[row]
        shuffled[:, column] = shuffled[within_trees, column]
        rises.append(errors(shuffled) - before)
    # Despite its name, %IncMSE is the mean rise divided by its standard error.
    permutation = np.mean(rises, axis=1) / np.std(rises, axis=1) * np.sqrt(trees)
    return ForestImportance(np.bincount(nodes.column, nodes.drop, x.shape[1]) / trees, permutation)
