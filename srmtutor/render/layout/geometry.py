"""Where the parts of trees, dendrograms and partitions go, for any medium."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement, pairwise, product

from srmtutor.model.blocks import Dendrogram, Partition, Region, Tree

Point = tuple[float, float]
_Contour = list[tuple[int, int]]
_SHORT_EDGE = 5


@dataclass(frozen=True)
class PlacedNode:
    """Lines of text centered `offset` to the right of the parent. A row of branches follows."""

    tree: Tree
    lines: tuple[str, ...]
    offset: int
    children: tuple["PlacedNode", ...]


def edges_fit_on_branches(tree: Tree) -> bool:
    """Say whether every fork is in two, with labels short enough to be written along it."""

    def fit(node: Tree) -> bool:
        return len(node.children) in (0, 2) and all(
            len(child.edge) <= _SHORT_EDGE and fit(child) for child in node.children
        )

    return not tree.edge and fit(tree)


def place_tree(
    tree: Tree, gap: int, edges_on_branches: bool = False, measure: Callable[[str], int] = len
) -> PlacedNode:
    """Pack subtrees until some row of theirs is `gap` apart, with each parent in the middle.

    An edge's label is its node's first line, or else its branch is made long enough to carry it.
    """

    def place(tree: Tree) -> tuple[PlacedNode, _Contour]:
        edge = "" if edges_on_branches else tree.edge
        lines = (*edge.splitlines(), *tree.label.splitlines())
        contour = [(-(size // 2), (size - 1) // 2) for size in map(measure, lines)]
        if not tree.children:
            return PlacedNode(tree, lines, 0, ()), contour or [(0, 0)]
        longest = max(measure(child.edge) for child in tree.children)
        branch = 2 * (longest + 3) if edges_on_branches else 4
        children: list[PlacedNode] = []
        below: _Contour = []
        for child, shape in map(place, tree.children):
            clear = [a[1] + gap + 1 - b[0] for a, b in zip(below, shape, strict=False)]
            offset = max(children[-1].offset + branch, *clear) if children else 0
            offset += offset % 2
            children.append(replace(child, offset=offset))
            shape = [(left + offset, right + offset) for left, right in shape]
            both = [(a[0], b[1]) for a, b in zip(below, shape, strict=False)]
            below = both + below[len(both) :] + shape[len(both) :]
        middle = children[-1].offset // 2
        contour += [(-middle, middle), *((left - middle, right - middle) for left, right in below)]
        centered = tuple(replace(child, offset=child.offset - middle) for child in children)
        return PlacedNode(tree, lines, 0, centered), contour

    return place(tree)[0]


@dataclass(frozen=True)
class Joint:
    """A fusion's bar, and the (position, height) from which each of its legs starts."""

    height: float
    left: Point
    right: Point


def scale_heights(dendrogram: Dendrogram) -> list[float]:
    """List the heights to label, rising: the foot, each fusion and any cut."""
    return sorted({0.0, dendrogram.cut or 0.0, *(each.height for each in dendrogram.fusions)})


def leaf_order(dendrogram: Dendrogram) -> list[int]:
    """List the leaves as indices into the labels, from left to right."""
    clusters = {-1 - leaf: [leaf] for leaf in range(len(dendrogram.labels))}
    for number, fusion in enumerate(dendrogram.fusions, 1):
        clusters[number] = clusters.pop(fusion.left) + clusters.pop(fusion.right)
    return [leaf for cluster in clusters.values() for leaf in cluster]


def joints(dendrogram: Dendrogram, positions: Sequence[float]) -> list[Joint]:
    """Place the fusions, given the positions of the leaves from left to right."""
    order = leaf_order(dendrogram)
    tops = {-1 - leaf: (x, 0.0) for leaf, x in zip(order, positions, strict=True)}
    result = []
    for number, fusion in enumerate(dendrogram.fusions, 1):
        left, right = tops[fusion.left], tops[fusion.right]
        tops[number] = (left[0] + right[0]) / 2, fusion.height
        result.append(Joint(fusion.height, left, right))
    return result


@dataclass(frozen=True)
class Outline:
    """A partition's borders, the values at which they lie, and a box for each region's label."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]
    borders: tuple[tuple[Point, Point], ...]
    boxes: tuple[Region, ...]


def outline(partition: Partition) -> Outline:
    """Outline a partition, merging neighbors that share a label. Unlabeled regions stay apart."""
    regions = partition.regions
    xs = sorted({x for region in regions for x in (region.left, region.right)})
    ys = sorted({y for region in regions for y in (region.bottom, region.top)})
    owners = _owners(regions, xs, ys)
    # A cut that has the same label on both sides all the way along is no cut.
    cuts_x = {i for i, j in owners if owners.get((i - 1, j)) != owners[i, j]}
    cuts_y = {j for i, j in owners if owners.get((i, j - 1)) != owners[i, j]}
    xs = [*(xs[i] for i in sorted(cuts_x)), xs[-1]]
    ys = [*(ys[j] for j in sorted(cuts_y)), ys[-1]]
    owners = _owners(regions, xs, ys)
    uprights = [
        ((x, bottom), (x, top))
        for (i, x), (j, (bottom, top)) in product(enumerate(xs), enumerate(pairwise(ys)))
        if owners.get((i - 1, j)) != owners.get((i, j))
    ]
    levels = [
        ((left, y), (right, y))
        for (i, (left, right)), (j, y) in product(enumerate(pairwise(xs)), enumerate(ys))
        if owners.get((i, j - 1)) != owners.get((i, j))
    ]
    boxes = []
    for label, cells in _pieces(owners):
        if isinstance(label, str):
            inside = [
                Region(xs[left], xs[right + 1], ys[bottom], ys[top + 1], label)
                for (left, bottom), (right, top) in combinations_with_replacement(sorted(cells), 2)
                if bottom <= top
                and cells.issuperset(product(range(left, right + 1), range(bottom, top + 1)))
            ]
            boxes.append(max(inside, key=lambda r: (r.right - r.left) * (r.top - r.bottom)))
    return Outline(tuple(xs), tuple(ys), (*uprights, *levels), tuple(boxes))


def _owners(
    regions: Sequence[Region], xs: Sequence[float], ys: Sequence[float]
) -> dict[tuple[int, int], str | int]:
    """Map each cell of the grid to its region's label, or to its number if it has none."""
    return {
        (i, j): region.label or number
        for number, region in enumerate(regions)
        for (i, x), (j, y) in product(enumerate(xs), enumerate(ys))
        if region.left <= x < region.right and region.bottom <= y < region.top
    }


def _pieces(
    owners: Mapping[tuple[int, int], str | int],
) -> list[tuple[str | int, set[tuple[int, int]]]]:
    """Find the connected sets of cells that have one owner."""
    rest = dict(owners)
    pieces = []
    while rest:
        start, owner = rest.popitem()
        piece = [start]
        for i, j in piece:
            for cell in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if rest.get(cell) == owner:
                    del rest[cell]
                    piece.append(cell)
        pieces.append((owner, set(piece)))
    return pieces


def spread(
    values: Sequence[float], size: int, gaps: Mapping[tuple[float, float], int]
) -> dict[float, int]:
    """Give rising values distinct positions from 0 to `size`, as near to scale as `gaps` allow.

    `gaps` gives the least distance for pairs of values. The positions run past `size` if they must.
    """
    after: dict[float, int] = {}
    for value in reversed(values):
        after[value] = max((gaps.get((value, v), 1) + n for v, n in after.items()), default=0)
    size = max(size, after[values[0]])
    span = values[-1] - values[0]
    positions: dict[float, int] = {}
    for value in values:
        least = max((gaps.get((v, value), 1) + n for v, n in positions.items()), default=0)
        scaled = round((value - values[0]) / span * size) if span else 0
        positions[value] = max(least, min(scaled, size - after[value]))
    return positions
