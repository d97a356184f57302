"""Data and rival answers that are made to order, for questions on clusters, trees and biplots."""

from itertools import combinations, product

import numpy as np
from numpy.random import Generator

from srmtutor.budget import spend
from srmtutor.stats import Array, Texts, UnfitError
from srmtutor.stats.hierarchy import Dendrogram, joining_heights
from srmtutor.stats.least_squares import ols
from srmtutor.stats.pca import principal_components, unit_variance_columns
from srmtutor.stats.sampling import choice, sample
from srmtutor.stats.tree_views import Rectangles, rectangles
from srmtutor.stats.trees import SplitTree, tree_leaf

__all__ = [
    "biplot_loadings",
    "candidate_t_ratios",
    "crossing_clusterings",
    "l_shaped_partition",
    "lattice_points",
    "nested_clustering",
    "pinwheel_partition",
    "traded_leaves",
    "tree_map",
]

_MOST_CLUSTERED = 7
_MOST_CUTS = 20


def lattice_points(rng: Generator, count: int, side: int) -> Array:
    """That many different points, as rows, with whole coordinates from 0 to `side` - 1."""
    spend(side**2 / 100)
    places = sample(rng, np.arange(side**2), count)
    return np.column_stack(np.divmod(places, side)).astype(float)


def traded_leaves(rng: Generator, tree: Dendrogram, count: int) -> Array:
    """Rows of labels for the leaves. Each trades two leaves, so as to change the clustering."""
    heights = joining_heights(tree)
    spend(len(heights) ** 2)
    rows = []
    for one, other in combinations(range(len(heights)), 2):
        labels = np.arange(len(heights))
        labels[[one, other]] = other, one
        if (heights[np.ix_(labels, labels)] != heights).any():
            rows.append(labels + 1)
    return sample(rng, np.array(rows, dtype=float), count)


def nested_clustering(rng: Generator, labels: Array) -> Array:
    """The labels of a clustering that splits one of these clusters in two, and keeps the rest."""
    nested, _ = _one_cluster_more(labels)
    return choice(rng, nested)


def crossing_clusterings(rng: Generator, labels: Array, count: int) -> Array:
    """Rows of labels for different clusterings with one cluster more, none nested in this one."""
    _, crossing = _one_cluster_more(labels)
    return sample(rng, crossing, count)


def _one_cluster_more(labels: Array) -> tuple[Array, Array]:
    """Every clustering with one cluster more than this: those nested in it, and the others."""
    clusters = len(np.unique(labels)) + 1
    if labels.ndim != 1 or not clusters <= len(labels) <= _MOST_CLUSTERED:
        raise UnfitError(f"it needs up to {_MOST_CLUSTERED} labels, some of them the same")
    # A label is at most one above those before it, so that each clustering is listed once.
    rows = [[1]]
    for _ in labels[1:]:
        rows = [[*row, label] for row in rows for label in range(1, max(row) + 2)]
    spend(len(rows))
    finer = np.array([row for row in rows if max(row) == clusters], dtype=float)
    is_nested = np.array([len(set(zip(row, labels, strict=True))) == clusters for row in finer])
    return finer[is_nested], finer[~is_nested]


def tree_map(tree: SplitTree, labels: Texts, cuts: Array) -> str:
    """A text that two trees grown on these cuts share only if they predict alike everywhere."""
    if cuts.ndim != 2 or cuts.size > _MOST_CUTS:
        raise UnfitError(f"it needs a row of cuts for each predictor, and at most {_MOST_CUTS}")
    spend((cuts.shape[1] + 1) ** len(cuts))
    # A value at a cut goes to the right, so these points meet every cell that the cuts make.
    points = np.array(list(product(*([row.min() - 1, *row] for row in cuts))))
    return " ".join(labels[tree_leaf(tree, points).astype(int) - 1])


def pinwheel_partition(rng: Generator, cuts: Array, labels: Texts, size: float) -> Rectangles:
    """Five regions that no tree makes, since no line crosses the square. Each axis has two cuts."""
    (x1, x2), (y1, y2) = _two_cuts_each(cuts, labels, size)
    clockwise = [[0, x2, 0, y1], [x2, size, 0, y2], [x1, size, y2, size], [0, x1, y1, size]]
    counter = [[x1, size, 0, y1], [0, x1, 0, y2], [0, x2, y2, size], [x2, size, y1, size]]
    blades = clockwise if rng.integers(2) else counter
    return rectangles(np.array([*blades, [x1, x2, y1, y2]]), labels)


def l_shaped_partition(rng: Generator, cuts: Array, labels: Texts, size: float) -> Rectangles:
    """Five regions that no tree makes, since one is L-shaped. Each axis has two cuts."""
    (x1, x2), (y1, y2) = _two_cuts_each(cuts, labels, size)
    left_column = [[0, x1, 0, y1], [0, x1, y1, y2], [0, x1, y2, size]]
    top_middle, top_right = [x1, x2, y2, size], [x2, size, y2, size]
    bottom_right = [x1, size, 0, y2]
    # The last two rectangles share a label, and so make the L.
    if rng.integers(2):
        sides = [*left_column, top_right, top_middle, bottom_right]
    else:
        sides = [
            left_column[0],
            left_column[2],
            top_middle,
            top_right,
            left_column[1],
            bottom_right,
        ]
    return rectangles(np.array(sides), np.append(labels, labels[-1]))


def _two_cuts_each(cuts: Array, labels: Texts, size: float) -> list[list[float]]:
    if cuts.shape != (2, 2) or not all(0 < low < high < size for low, high in cuts):
        raise UnfitError("it needs two rising cuts inside the square for each of two predictors")
    if labels.shape != (5,):
        raise UnfitError("it needs five labels")
    return [list(row) for row in cuts]


def biplot_loadings(directions: Array) -> Array:
    """The loadings of standardized variables that lie in a plane, one along each row."""
    compass = np.array([[1, 0], [-1, 0], [0, 1], [0, -1]])
    return principal_components(unit_variance_columns(compass @ directions.T)).loadings


def candidate_t_ratios(x: Array, candidates: Array, y: Array) -> Array:
    """For each row of candidates, the t ratios when it is added to x. The intercept's is first."""
    spend(len(candidates) * x.size / 10)
    fits = (ols(np.column_stack([x, candidate]), y) for candidate in candidates)
    return np.array([fit.coefficients / fit.se for fit in fits])
