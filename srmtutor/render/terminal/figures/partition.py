"""A Partition as text. Spacing gives way to labels, but the order of the cuts never does."""

from itertools import pairwise

from srmtutor.model.blocks import Partition
from srmtutor.render.layout.geometry import Outline, outline, spread
from srmtutor.render.layout.ticks import scale_labels, with_power
from srmtutor.render.terminal.figures.canvas import (
    Canvas,
    abbreviations,
    clearance,
    legend_lines,
    widest,
    wrap,
)

USUAL_COLUMNS = 32
USUAL_ROWS = 6


def partition_lines(partition: Partition, width: int, height: int | None) -> list[str]:
    """Lay a partition out in `width` cells, with letters for its labels if they do not fit."""
    if not partition.regions:
        return []
    shape = outline(partition)
    x_labels, x_power = scale_labels(shape.xs)
    y_labels, y_power = scale_labels(shape.ys)
    rows = spread(
        shape.ys,
        height - 4 if height else USUAL_ROWS,
        {(box.bottom, box.top): 2 for box in shape.boxes},
    )
    room = width - widest(y_labels.values()) - 2 - (widest(x_labels.values()) - 1) // 2
    short = abbreviations([box.label for box in shape.boxes])
    # Give up the space around labels, then the single row of values, then the labels themselves.
    ways = [(2, True, {}), (0, True, {}), (0, False, {}), (0, True, short), (0, False, short)]
    for padding, one_row, letters in ways:
        gaps = _gaps(shape, x_labels if one_row else {}, letters, padding)
        columns = spread(shape.xs, min(USUAL_COLUMNS, room), gaps)
        if max(columns.values()) <= room:
            break

    canvas = Canvas()
    for (left, bottom), (right, top) in shape.borders:
        if left == right:
            canvas.upright(columns[left], rows[bottom], rows[top])
        else:
            canvas.across(rows[bottom], columns[left], columns[right])
    for y, row in rows.items():
        canvas.left_tick(0, row, y_labels[y])
    canvas.bottom_ticks(0, [(column, x_labels[x]) for x, column in columns.items()])
    for box in shape.boxes:
        label = letters.get(box.label, box.label)
        start = (columns[box.left] + columns[box.right] + 1 - len(label)) // 2
        canvas.write(start, (rows[box.bottom] + rows[box.top] + 1) // 2, label)

    x_label, foot = with_power(partition.x_label, x_power), []
    end = max(columns.values())
    if end + 1 + len(x_label) <= room:
        canvas.write(end + 2, 0, x_label)
    else:
        foot = [line.center(widest(canvas.lines())).rstrip() for line in wrap(x_label, width)]
    legend = legend_lines((f"{letter} = {label}" for label, letter in letters.items()), width)
    return wrap(with_power(partition.y_label, y_power), width) + canvas.lines() + foot + legend


def _gaps(
    shape: Outline, values: dict[float, str], letters: dict[str, str], padding: int
) -> dict[tuple[float, float], int]:
    gaps = dict.fromkeys(pairwise(shape.xs), 2)
    gaps |= {(a, b): clearance(values[a], values[b]) for a, b in pairwise(values)}
    for box in shape.boxes:
        need = len(letters.get(box.label, box.label)) + 1 + padding
        gaps[box.left, box.right] = max(need, gaps.get((box.left, box.right), 0))
    return gaps
