"""A Dendrogram as text. Each height has a row of its own, labeled on the scale.

Where that leaves too few rows for a true scale, the axis says so.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

from srmtutor.model.blocks import Dendrogram
from srmtutor.render.layout.geometry import joints, leaf_order, scale_heights, spread
from srmtutor.render.layout.ticks import scale_labels, with_power
from srmtutor.render.terminal.figures.canvas import (
    DOWN,
    Canvas,
    abbreviations,
    legend_lines,
    widest,
)

CUT = "cut"
SPARE_ROWS = 2


def dendrogram_lines(dendrogram: Dendrogram, width: int, height: int | None) -> list[str]:
    """Lay a dendrogram out in `width` cells, with letters for its leaves if they do not fit."""
    cuts = [] if dendrogram.cut is None else [dendrogram.cut]
    heights = scale_heights(dendrogram)
    labels, power = scale_labels(heights)
    rows = spread(heights, height - 3 if height else _rows_needed(heights), {})
    room = width - widest(labels.values()) - 3
    names = [dendrogram.labels[leaf] for leaf in leaf_order(dendrogram)]
    # An inversion's bar crosses a leg of the fusion above it, and needs room to be seen doing so.
    least = 8 if _has_inversion(dendrogram) else 4
    letters = {} if _spacing(names, room, least) * 2 > widest(names) else abbreviations(names)
    names = [letters.get(name, name) for name in names]
    spacing = max(_spacing(names, room, least), 2)
    columns = [2 + widest(names) // 2 + spacing * place for place in range(len(names))]

    canvas = Canvas()
    canvas.scale(0, range(max(rows.values()) + 1), ((rows[h], labels[h]) for h in heights))
    leaders = []
    for joint in joints(dendrogram, columns):
        row = rows[joint.height]
        left, right = math.floor(joint.left[0]), math.floor(joint.right[0])
        canvas.across(row, left, right)
        canvas.upright(left, rows[joint.left[1]], row)
        canvas.upright(right, rows[joint.right[1]], row)
        leaders += [(column, row) for column in range(2 + columns[0] % 2, left, 2)]
    for column, row in leaders:
        if not any((column + side, row) in canvas.rules for side in (-1, 1)):
            canvas.guides[column, row] = "·"
    for column in columns:
        canvas.rules[column, rows[0]] |= DOWN
    canvas.stagger(-1, list(zip(columns, names, strict=True)))
    legend = [f"{letter} = {name}" for name, letter in letters.items()]
    for cut in cuts:
        end = min(max(columns, default=0) + 2, room + 1)
        canvas.guides |= {(column, rows[cut]): "╌" for column in range(1, end + 1)}
        if end + len(CUT) <= room:
            canvas.write(end + 2, rows[cut], CUT)
        else:
            legend.append(f"╌╌ {CUT}")
    title = with_power("Height", power)
    if not _is_to_scale(rows):
        title += ", not to scale"
    return [title, *canvas.lines(), *legend_lines(legend, width)]


def _is_to_scale(rows: Mapping[float, int]) -> bool:
    """Say whether each height is on the row nearest to its true place. The foot is at 0."""
    top = max(rows)
    return all(abs(row * top - height * rows[top]) <= top / 2 for height, row in rows.items())


def _has_inversion(dendrogram: Dendrogram) -> bool:
    return any(
        child > 0 and dendrogram.fusions[child - 1].height > fusion.height
        for fusion in dendrogram.fusions
        for child in (fusion.left, fusion.right)
    )


def _rows_needed(heights: Sequence[float]) -> int:
    """Count the rows for a true scale, up to a few more than there are heights."""
    closest = min((b - a for a, b in pairwise(heights)), default=1.0)
    return round(min((heights[-1] - heights[0]) / closest, len(heights) - 1 + SPARE_ROWS))


def _spacing(names: Sequence[str], room: int, least: int) -> int:
    """Count the columns from one leaf to the next."""
    longest = widest(names)
    return min(max(longest + 2, least), (room - longest) // max(len(names) - 1, 1))
