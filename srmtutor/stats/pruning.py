"""A tree grown on data, pruned, and cross-validated. A leaf has five rows or more, as in R.

The `kind` is 'regression', or 'classification' for a response of 0s and 1s. Rows are dealt to the
folds in turn.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from srmtutor.budget import spend
from srmtutor.stats import Array, UnfitError
from srmtutor.stats.cross_validation import held_out_rows
from srmtutor.stats.trees import NO_RULE, Rule

__all__ = ["cv_tree", "pruned_tree", "tree_size_errors"]

Rows = NDArray[np.bool_]

_SMALLEST_LEAF = 5
_DEEPEST = 10
# R makes a split only if it lowers the deviance by this share of the root's.
_LEAST_GAIN_IN_R = 0.01
_TIE = 1e-9


class PrunedTree(NamedTuple):
    node: Array
    variable: Array
    cut: Array
    rows: Array
    mean: Array
    deviance: Array


class SizeErrors(NamedTuple):
    training: Array
    cv: Array
    se: Array
    test: Array


class PruningPath(NamedTuple):
    size: Array
    alpha: Array
    training: Array
    folds: Array


class _Node(NamedTuple):
    """A node's training rows, with the errors that it would make as a leaf."""

    rows: int
    mean: float
    deviance: float
    error: float
    held_out_error: float
    rule: Rule | None


class _Subtree(NamedTuple):
    cost: float
    held_out_error: float
    nodes: tuple[int, ...]


def _deviances(n: Array, total: Array, squares: Array, classes: bool) -> Array:
    """Find the deviance of groups of rows, from each one's count, total and total of squares."""
    if not classes:
        return squares - total**2 / n
    counts = np.array([total, n - total])
    return np.asarray(-2 * (counts * np.log(np.maximum(counts, _TIE) / n)).sum(axis=0))


def _best_split(x: Array, y: Array, classes: bool) -> tuple[float, Rule]:
    """Find the split that leaves the least deviance, which is infinite if none is allowed."""
    order = x.argsort(axis=0)
    values = np.sort(x, axis=0)
    n = np.arange(1.0, len(y))[:, None]
    totals = y[order].cumsum(axis=0)[:-1]
    # Only the two sides' total deviance matters, so one side can be given all the squares.
    after = _deviances(n, totals, y @ y, classes)
    after += _deviances(len(y) - n, y.sum() - totals, np.zeros(1), classes)
    allowed = (values[:-1] < values[1:]) & (np.minimum(n, len(y) - n) >= _SMALLEST_LEAF)
    after[~allowed] = np.inf
    row, column = divmod(int(after.argmin()), x.shape[1])
    return after[row, column], Rule(column, (values[row, column] + values[row + 1, column]) / 2)


def _grow(x: Array, y: Array, fitted: Rows, kind: str, least_gain: float) -> dict[int, _Node]:
    """Grow a tree on the `fitted` rows, and send the other rows down it too."""
    classes = kind == "classification"
    if not (kind == "regression" or (classes and np.all((y == 0) | (y == 1)))):
        raise UnfitError("it needs 'regression', or 'classification' with 0s and 1s")
    if x.ndim != 2 or y.shape != (len(x),):
        raise UnfitError("it needs a matrix, and a response for each row")
    nodes: dict[int, _Node] = {}
    waiting = [(1, np.ones(len(y), dtype=bool))]
    while waiting:
        spend(10 + x.size / 100)
        number, inside = waiting.pop()
        rows = inside & fitted
        seen = y[rows]
        mean = float(seen.sum() / len(seen))
        deviance = float(_deviances(np.asarray(len(seen)), seen.sum(), seen @ seen, classes))
        squares = (y - (round(mean) if classes else mean)) ** 2
        rule = None
        if len(seen) >= 2 * _SMALLEST_LEAF and number < 2**_DEEPEST:
            after, best = _best_split(x[rows], seen, classes)
            if deviance - after > _TIE + least_gain * (nodes[1].deviance if nodes else deviance):
                rule = best
                below = x[:, rule.column] < rule.cut
                waiting += [(2 * number, inside & below), (2 * number + 1, inside & ~below)]
        errors = float(squares @ rows), float(squares @ (inside & ~fitted))
        nodes[number] = _Node(len(seen), mean, deviance, *errors, rule)
    return nodes


def _subtrees(nodes: dict[int, _Node], *, by_deviance: bool, number: int = 1) -> list[_Subtree]:
    """Find the subtree of lowest training cost with 1 leaf, with 2 leaves, and so on."""
    node = nodes[number]
    best = {
        1: _Subtree(node.deviance if by_deviance else node.error, node.held_out_error, (number,))
    }
    if node.rule:
        lefts = _subtrees(nodes, by_deviance=by_deviance, number=2 * number)
        rights = _subtrees(nodes, by_deviance=by_deviance, number=2 * number + 1)
        spend(len(lefts) * len(rights) / 4)
        for left_size, left in enumerate(lefts, 1):
            for size, right in enumerate(rights, left_size + 1):
                if size not in best or left.cost + right.cost < best[size].cost:
                    best[size] = _Subtree(
                        left.cost + right.cost,
                        left.held_out_error + right.held_out_error,
                        (number, *left.nodes, *right.nodes),
                    )
    return [best[size] for size in sorted(best)]


def _selected(subtrees: list[_Subtree], alpha: float) -> int:
    """Find the size of the smallest subtree with the lowest cost-complexity score."""
    scores = [each.cost + alpha * size for size, each in enumerate(subtrees, 1)]
    lowest = min(scores)
    return next(size for size, score in enumerate(scores, 1) if score <= lowest + _TIE)


def _pruning_alphas(subtrees: list[_Subtree]) -> Iterator[float]:
    """Yield each α at which the selected subtree shrinks."""
    size = len(subtrees)
    while size > 1:
        costs = np.array([each.cost for each in subtrees[:size]])
        alpha = float(np.min((costs[:-1] - costs[-1]) / np.arange(size - 1, 0, -1)))
        yield alpha
        size = _selected(subtrees[: size - 1], alpha)


def pruned_tree(x: Array, y: Array, leaves: int, kind: str) -> PrunedTree:
    """The subtree of lowest deviance with that many leaves. Each field has an item for a node."""
    nodes = _grow(x, y, np.ones(len(x), dtype=bool), kind, 0)
    subtrees = _subtrees(nodes, by_deviance=True)
    if not 1 <= leaves <= len(subtrees):
        raise UnfitError(f"the grown tree has no subtree with {leaves} leaves")
    kept = subtrees[leaves - 1].nodes
    table = []
    for number in kept:
        node = nodes[number]
        column, cut = node.rule if node.rule and 2 * number in kept else NO_RULE
        table.append((number, column + 1, cut, node.rows, node.mean, node.deviance))
    return PrunedTree(*np.array(table, dtype=float).T)


def tree_size_errors(x: Array, y: Array, training: int, folds: int, most: int) -> SizeErrors:
    """A regression tree's MSEs with 1 to `most` leaves. Rows after the first `training` test it."""
    if not 1 <= training < len(y):
        raise UnfitError("it needs some training rows and some test rows")

    def pruned(x: Array, y: Array, fitted: Rows) -> Array:
        subtrees = _subtrees(_grow(x, y, fitted, "regression", 0), by_deviance=True)
        if not 1 <= most <= len(subtrees):
            raise UnfitError(f"a grown tree has no subtree with {most} leaves")
        errors = [(each.cost, each.held_out_error) for each in subtrees[:most]]
        return np.asarray(np.array(errors) / [fitted.sum(), np.sum(~fitted)]).T

    held_out = np.array(
        [pruned(x[:training], y[:training], ~rows)[1] for rows in held_out_rows(training, folds)]
    )
    fit, test = pruned(x, y, np.arange(len(y)) < training)
    return SizeErrors(fit, held_out.mean(axis=0), held_out.std(axis=0, ddof=1) / folds**0.5, test)


def cv_tree(x: Array, y: Array, folds: int, kind: str, alphas: Array | None = None) -> PruningPath:
    """R's cv.tree: at each α, the RSS or errors in training and, by column, on each fold."""

    def subtrees(fitted: Rows) -> list[_Subtree]:
        return _subtrees(_grow(x, y, fitted, kind, _LEAST_GAIN_IN_R), by_deviance=False)

    whole = subtrees(np.ones(len(x), dtype=bool))
    # R lists the unpruned tree first, at an α of -Inf. Any negative α selects it.
    values = [-1.0, *_pruning_alphas(whole)] if alphas is None else alphas.ravel().tolist()
    spend(len(values) * folds * len(whole) / 10)
    sizes = [_selected(whole, alpha) for alpha in values]
    regrown = [subtrees(~rows) for rows in held_out_rows(len(y), folds)]
    return PruningPath(
        np.array(sizes, dtype=float),
        np.maximum(values, 0),
        np.array([whole[size - 1].cost for size in sizes]),
        np.array(
            [
                [each[_selected(each, alpha) - 1].held_out_error for each in regrown]
                for alpha in values
            ]
        ),
    )
