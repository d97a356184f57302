"""Boosting for regression from a fit of 0. Each tree takes its best remaining split in turn."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from srmtutor.budget import spend
from srmtutor.stats import Array, UnfitError
from srmtutor.stats.forests import NO_DROP, check_rows, rss_drops
from srmtutor.stats.trees import Rule, SplitTree, tree_of

__all__ = ["boosting_fit", "boosting_tree"]

Rows = NDArray[np.bool_]


class BoostingFit(NamedTuple):
    training: Array
    test: Array
    influence: Array


class _Split(NamedTuple):
    drop: float
    place: int


class _Grower:
    """Every cut midway between a predictor's training values, and the rows that are below it."""

    def __init__(self, x: Array, training: int) -> None:
        self.training = training
        self.rules = [
            Rule(column, float(cut))
            for column, values in enumerate(map(np.unique, x[:training].T))
            for cut in (values[:-1] + values[1:]) / 2
        ]
        if not self.rules:
            raise UnfitError("no predictor varies")
        self.work = 12 + len(x) * len(self.rules) / 2000
        spend(len(x) * len(self.rules) / 50)
        self.below = np.array([x[:, rule.column] < rule.cut for rule in self.rules])
        self.weights = self.below[:, :training].astype(float)

    def best_split(self, rows: Rows, residuals: Array) -> _Split:
        spend(self.work)
        inside = rows[: self.training].astype(float)
        values = inside * residuals
        drops = rss_drops(self.weights @ inside, self.weights @ values, inside.sum(), values.sum())
        place = int(drops.argmax())
        return _Split(float(drops[place]), place)

    def grow(self, residuals: Array, splits: int) -> tuple[dict[int, _Split], dict[int, Rows]]:
        """Find the split of each internal node, and the rows of each leaf."""
        made: dict[int, _Split] = {}
        offers: dict[int, _Split] = {}
        leaves = {1: np.ones(self.below.shape[1], dtype=bool)}
        for _ in range(splits):
            for node in sorted(leaves.keys() - offers.keys()):
                offers[node] = self.best_split(leaves[node], residuals)
            node = max(offers, key=offers.__getitem__)
            if offers[node].drop <= NO_DROP:
                break
            made[node] = offers.pop(node)
            rows = leaves.pop(node)
            leaves[2 * node] = rows & self.below[made[node].place]
            leaves[2 * node + 1] = rows & ~self.below[made[node].place]
        return made, leaves


def boosting_tree(x: Array, residuals: Array, splits: int) -> SplitTree:
    """The tree with that many splits that a round of boosting fits to the residuals."""
    check_rows(x, residuals, len(x))
    grower = _Grower(x, len(x))
    made, _ = grower.grow(residuals, splits)
    if len(made) != splits:
        raise UnfitError(f"there is no room for {splits} splits")
    return tree_of({node: grower.rules[split.place] for node, split in made.items()})


def boosting_fit(
    x: Array, y: Array, training: int, trees: int, splits: int, shrinkage: float
) -> BoostingFit:
    """The MSE after each tree, of the first `training` rows and the rest, and gbm's rel.inf."""
    check_rows(x, y, training)
    if training == len(y) or trees < 1 or splits < 1:
        raise UnfitError("it needs some test rows, a tree and a split")
    grower = _Grower(x, training)
    residuals = y.copy()
    history = []
    drops = np.zeros(x.shape[1])
    for _ in range(trees):
        made, leaves = grower.grow(residuals[:training], splits)
        for split in made.values():
            drops[grower.rules[split.place].column] += split.drop
        for rows in leaves.values():
            residuals[rows] -= shrinkage * residuals[:training][rows[:training]].mean()
        history.append(residuals**2)
    squares = np.array(history)
    return BoostingFit(
        squares[:, :training].mean(axis=1),
        squares[:, training:].mean(axis=1),
        100 * drops / drops.sum(),
    )
