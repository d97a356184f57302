"""Bars, trees, partitions and dendrograms as scenes."""

import math
import textwrap
from collections.abc import Iterator
from itertools import accumulate, pairwise

from srmtutor.model.blocks import Bars, Dendrogram, Partition, Tree
from srmtutor.render.layout.geometry import (
    PlacedNode,
    edges_fit_on_branches,
    joints,
    leaf_order,
    outline,
    place_tree,
    scale_heights,
    spread,
)
from srmtutor.render.layout.ticks import scale_labels, with_power
from srmtutor.render.layout.vector.labels import LINE_HEIGHT, text_width
from srmtutor.render.layout.vector.scene import Scene

_BAR_ROW = 16
_BAR_GRAY = 190
# A tree is packed on a grid of cells this wide, with rows of text and rows of branches.
_CELL = 4
_TEXT_ROW = 11
_BRANCH_ROW = 24
_WIDEST_TREE = 430


def bars_scene(bars: Bars, width: int) -> Scene:
    """Lay bars out in about `width` points, each between its label and its caption."""
    scene = Scene()
    words = sum(max(map(text_width, texts), default=0) for texts in (bars.labels, bars.captions))
    low, high = min((0, *bars.values)), max((0, bars.full, *bars.values))
    unit = max(width - words - 10, 80) / (high - low or 1)
    for row, (label, value) in enumerate(zip(bars.labels, bars.values, strict=True)):
        y = -_BAR_ROW * (row + 0.5)
        end = value * unit
        corners = (0, y - 5), (end, y - 5), (end, y + 5), (0, y + 5)
        scene.line(*corners, fill=_BAR_GRAY)
        scene.write((low * unit - 5, y), label, (-1, 0))
        scene.write((max(end, 0) + 4, y), bars.captions[row] if bars.captions else "", (1, 0))
    scene.line((0, 0), (0, -_BAR_ROW * len(bars.values)))
    scene.write((low * unit, 4), bars.title, (1, 1))
    return scene


def tree_scene(tree: Tree, width: int) -> Scene:
    """Lay a tree out in the room that it needs, folding its labels if that is over a page's."""
    on_branches = edges_fit_on_branches(tree)
    for fold, gap in ((100, 5), (100, 2), (14, 2), (9, 1)):
        root = place_tree(_folded(tree, fold), gap, on_branches, _cells_for)
        placed = list(_placed(root, 0, 0))
        columns = [column for _, column, _ in placed]
        span = (max(columns) - min(columns)) * _CELL + 50
        if span <= (width if gap > 2 else _WIDEST_TREE):
            break
    forks = {row + len(node.lines) for node, _, row in placed if node.children}
    rows = range(max(row + len(node.lines) for node, _, row in placed) + 1)
    tops = [0, *accumulate(-_BRANCH_ROW if row in forks else -_TEXT_ROW for row in rows)]
    scene = Scene()
    for node, column, first in placed:
        x = column * _CELL
        fork = first + len(node.lines)
        for row, line in enumerate(node.lines, first):
            scene.write((x, tops[row] - _TEXT_ROW / 2), line)
        bar = tops[fork] - _BRANCH_ROW / 2
        if node.children:
            scene.line((x, tops[fork - 1] - _TEXT_ROW - 1 if node.lines else tops[fork]), (x, bar))
        for child in node.children:
            end = x + child.offset * _CELL
            foot = tops[fork + 1] + 1.5 if child.lines else tops[fork + 1]
            scene.line((x, bar), (end, bar), (end, foot))
            if on_branches:
                scene.write((end, bar + 1), child.tree.edge, (1 if child.offset < 0 else -1, 1))
    return scene


def _cells_for(text: str) -> int:
    return math.ceil(text_width(text) / _CELL)


def _folded(tree: Tree, length: int) -> Tree:
    label, edge = (
        "\n".join(textwrap.fill(line, length, break_long_words=False) for line in text.splitlines())
        for text in (tree.label, tree.edge)
    )
    return Tree(label, edge, tuple(_folded(child, length) for child in tree.children))


def _placed(node: PlacedNode, column: int, row: int) -> Iterator[tuple[PlacedNode, int, int]]:
    yield node, column, row
    for child in node.children:
        yield from _placed(child, column + child.offset, row + len(node.lines) + 1)


def partition_scene(partition: Partition, width: int) -> Scene:
    """Lay a partition out. Spacing gives way to labels, but the order of the cuts never does."""
    scene = Scene()
    if not partition.regions:
        return scene
    shape = outline(partition)
    (x_labels, x_power), (y_labels, y_power) = scale_labels(shape.xs), scale_labels(shape.ys)
    across = {
        (a, b): (text_width(x_labels[a]) + text_width(x_labels[b])) // 2 + 5
        for a, b in pairwise(shape.xs)
    }
    upward = dict.fromkeys(pairwise(shape.ys), LINE_HEIGHT + 1)
    for box in shape.boxes:
        sides = box.left, box.right
        across[sides] = max(text_width(box.label) + 6, across.get(sides, 0))
        upward[box.bottom, box.top] = LINE_HEIGHT + 5
    size = min(width - 50, 220)
    xs, ys = spread(shape.xs, size, across), spread(shape.ys, size * 2 // 3, upward)
    for border in shape.borders:
        scene.line(*((xs[x], ys[y]) for x, y in border), pen="curve")
    for box in shape.boxes:
        middle = (xs[box.left] + xs[box.right]) / 2, (ys[box.bottom] + ys[box.top]) / 2
        scene.write(middle, box.label)
    y_title = with_power(partition.y_label, y_power)
    scene.left_scale(((ys[y], y_labels[y]) for y in ys), y_title, max(ys.values()))
    x_title = with_power(partition.x_label, x_power)
    scene.bottom_scale(((xs[x], x_labels[x]) for x in xs), x_title, max(xs.values()))
    return scene


def dendrogram_scene(dendrogram: Dendrogram, width: int) -> Scene:
    """Lay a dendrogram out, with every height on the scale and a leader from it to its fusion."""
    cuts = [] if dendrogram.cut is None else [dendrogram.cut]
    heights = scale_heights(dendrogram)
    labels, power = scale_labels(heights)
    ys = spread(heights, width * 9 // 20, dict.fromkeys(pairwise(heights), LINE_HEIGHT))
    names = [dendrogram.labels[leaf] for leaf in leaf_order(dendrogram)]
    spacing = max(min((width - 50) / len(names), 36), max(map(text_width, names)) + 4)
    xs = [spacing * (place + 0.5) + 4 for place in range(len(names))]
    scene = Scene()
    placed = joints(dendrogram, xs)
    for joint in placed:
        scene.line((0, ys[joint.height]), (joint.left[0], ys[joint.height]), pen="guide", dash=2)
    for joint in placed:
        left, left_foot = joint.left
        right, right_foot = joint.right
        y = ys[joint.height]
        corners = (left, ys[left_foot]), (left, y), (right, y), (right, ys[right_foot])
        scene.line(*corners, pen="curve")
    for x, name in zip(xs, names, strict=True):
        scene.write((x, -3), name, (0, -1))
    for cut in cuts:
        scene.line((0, ys[cut]), (xs[-1] + 10, ys[cut]), dash=1)
        scene.write((xs[-1] + 13, ys[cut]), "cut", (1, 0))
    top = max(ys.values())
    scene.line((0, 0), (0, top))
    scene.left_scale(((ys[h], labels[h]) for h in heights), with_power("Height", power), top)
    return scene
