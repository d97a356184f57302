"""Bottom-up hierarchical clustering. In a dendrogram, -i is leaf i and +j is fusion j."""

from collections.abc import Callable, Iterator
from itertools import combinations
from math import isqrt
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from srmtutor.stats import Array, Texts, UnfitError

__all__ = [
    "agglomerate",
    "cut_dendrogram",
    "dissimilarity_matrix",
    "flip_branches",
    "fusion_stage",
    "joining_heights",
    "leaf_sequence",
    "pair_distances",
    "random_dendrogram",
]

_MOST_LEAVES = 30
_LINKAGES: dict[str, Callable[[Array], float]] = {
    "complete": np.max,
    "single": np.min,
    "average": np.mean,
}


class Dendrogram(NamedTuple):
    left: Array
    right: Array
    height: Array


class Agglomeration(NamedTuple):
    left: Array
    right: Array
    height: Array
    fused: Texts
    margin: float


class Stage(NamedTuple):
    """One fusion as it is worked on paper: the two rows that merge, and the table that results."""

    first: str
    second: str
    first_size: int
    second_size: int
    others: Texts
    to_first: Array
    to_second: Array
    untouched: Array
    names: Texts
    table: Array


Cluster = tuple[int, ...]


def _check_leaves(count: int) -> None:
    if not 2 <= count <= _MOST_LEAVES:
        raise UnfitError(f"it needs from 2 to {_MOST_LEAVES} observations")


def _name(cluster: Cluster) -> str:
    return "{" + ",".join(str(leaf + 1) for leaf in cluster) + "}"


def pair_distances(points: Array) -> Array:
    """The Euclidean distances between rows (or items), in the order 1-2, 1-3, ..., 2-3, ..."""
    _check_leaves(len(points))
    rows = points.reshape(len(points), -1)
    one, other = np.triu_indices(len(rows), 1)
    return np.asarray(np.linalg.norm(rows[one] - rows[other], axis=1))


def dissimilarity_matrix(pairs: Array) -> Array:
    """The symmetric table of dissimilarities listed in the order 1-2, 1-3, ..., 2-3, ..."""
    count = isqrt(2 * len(pairs)) + 1
    if count * (count - 1) != 2 * len(pairs):
        raise UnfitError("it needs one dissimilarity for each pair")
    upper = np.zeros((count, count))
    upper[np.triu_indices(count, 1)] = pairs
    return upper + upper.T


def _link(table: Array, linkage: str, one: Cluster, other: Cluster) -> float:
    return float(_LINKAGES[linkage](table[np.ix_(one, other)]))


def _fusions(table: Array, linkage: str) -> Iterator[tuple[Cluster, Cluster, list[Cluster], Array]]:
    """Yield each two clusters fused, the other clusters, and every dissimilarity on offer."""
    _check_leaves(len(table))
    if linkage not in _LINKAGES:
        raise UnfitError(f"the linkage is one of {', '.join(_LINKAGES)}")
    clusters: list[Cluster] = [(leaf,) for leaf in range(len(table))]
    links = {(a, b): float(table[a[0], b[0]]) for a, b in combinations(clusters, 2)}
    while links:
        one, other = sorted(min(links, key=links.__getitem__))
        clusters = sorted(each for each in clusters if each not in (one, other))
        yield one, other, clusters, np.sort(list(links.values()))
        fused = tuple(sorted(one + other))
        links = {pair: link for pair, link in links.items() if {one, other}.isdisjoint(pair)}
        links |= {(fused, each): _link(table, linkage, fused, each) for each in clusters}
        clusters = [*clusters, fused]


def agglomerate(table: Array, linkage: str) -> Agglomeration:
    """The dendrogram by 'complete', 'single' or 'average' linkage. A `margin` of 0 is a tie."""
    nodes: dict[Cluster, int] = {(leaf,): -leaf - 1 for leaf in range(len(table))}
    rows, fused = [], []
    gaps: list[float] = []
    for number, (one, other, _, offered) in enumerate(_fusions(table, linkage), 1):
        rows.append((nodes[one], nodes[other], offered[0]))
        fused.append(f"{_name(one)} with {_name(other)}")
        gaps.extend(np.diff(offered[:2]))
        nodes[tuple(sorted(one + other))] = number
    left, right, height = np.array(rows).T
    return Agglomeration(left, right, height, np.array(fused), min(gaps, default=height[0]))


def fusion_stage(table: Array, linkage: str, number: int) -> Stage:
    """The working for that fusion: the two rows that merge, and the table that results."""
    if not 1 <= number <= len(table) - 2:
        raise UnfitError("it needs a fusion that leaves at least two clusters")
    one, other, rest, _ = list(_fusions(table, linkage))[number - 1]
    after = [tuple(sorted(one + other)), *rest]
    return Stage(
        first=_name(one),
        second=_name(other),
        first_size=len(one),
        second_size=len(other),
        others=np.array([_name(each) for each in rest]),
        to_first=np.array([_link(table, linkage, one, each) for each in rest]),
        to_second=np.array([_link(table, linkage, other, each) for each in rest]),
        untouched=np.array([_link(table, linkage, *pair) for pair in combinations(rest, 2)]),
        names=np.array([_name(each) for each in after]),
        table=dissimilarity_matrix(
            np.array([_link(table, linkage, *pair) for pair in combinations(after, 2)])
        ),
    )


def _branches(tree: Dendrogram) -> Iterator[tuple[list[int], list[int]]]:
    """Yield the leaves on the left and on the right of each fusion, counted from 0."""
    _check_leaves(len(tree.height) + 1)
    leaves = {-leaf - 1: [leaf] for leaf in range(len(tree.height) + 1)}
    for number, children in enumerate(zip(tree.left, tree.right, strict=True), 1):
        left, right = (leaves.pop(int(child)) for child in children)
        leaves[number] = left + right
        yield left, right


def joining_heights(tree: Dendrogram) -> Array:
    """The matrix of the heights at which each two leaves first share a cluster."""
    heights = np.zeros((len(tree.height) + 1,) * 2)
    for (left, right), height in zip(_branches(tree), tree.height, strict=True):
        heights[np.ix_(left, right)] = height
    return np.asarray(heights + heights.T)


def cut_dendrogram(tree: Dendrogram, clusters: int) -> Array:
    """Each leaf's cluster when that many remain, numbered in order of their first leaves."""
    labels = np.arange(len(tree.height) + 1)
    if not 1 <= clusters <= len(labels):
        raise UnfitError(f"there can be from 1 to {len(labels)} clusters")
    for left, right in list(_branches(tree))[: len(labels) - clusters]:
        labels[left + right] = min(left + right)
    return np.asarray(np.unique(labels, return_inverse=True)[1] + 1, dtype=float)


def leaf_sequence(tree: Dendrogram) -> Array:
    """The leaves as they are shown, from left to right."""
    *_, (left, right) = _branches(tree)
    return np.array([leaf + 1 for leaf in left + right], dtype=float)


def flip_branches(rng: Generator, tree: Dendrogram) -> Dendrogram:
    """The same clustering, with the two branches of each fusion swapped or not at random."""
    swap = rng.random(len(tree.height)) < 0.5
    return Dendrogram(
        np.where(swap, tree.right, tree.left), np.where(swap, tree.left, tree.right), tree.height
    )


def random_dendrogram(rng: Generator, heights: Array) -> Dendrogram:
    """A dendrogram that fuses two clusters picked at random at each of the heights."""
    _check_leaves(len(heights) + 1)
    nodes = list(range(-len(heights) - 1, 0))
    children = []
    for number in range(1, len(heights) + 1):
        children.append([nodes.pop(rng.integers(len(nodes))) for _ in range(2)])
        nodes.append(number)
    left, right = np.array(children, dtype=float).T
    return Dendrogram(left, right, np.sort(heights))
