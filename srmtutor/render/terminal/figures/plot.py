"""A Plot as text: the frame is fitted first, and the series then go inside it."""

from collections.abc import Sequence

from srmtutor.model.blocks import Plot
from srmtutor.render.layout.ticks import (
    all_whole,
    extent,
    plottable,
    value_labels,
    x_values,
    y_values,
)
from srmtutor.render.terminal.figures.axis import Axis, Demand, Frame, fit_axis, matching_axis
from srmtutor.render.terminal.figures.canvas import UP, Canvas, legend_lines, widest, wrap
from srmtutor.render.terminal.figures.series import add_series, end_labels

USUAL_HEIGHT = 15
FEWEST_ROWS = 5
FEWEST_COLUMNS = 10
MOST_LEGEND_ROWS = 4
# The label above the plot; the axis, its ticks and its label below.
FRAME_ROWS = 4


def plot_lines(plot: Plot, width: int, height: int | None) -> list[str]:
    """Lay a plot out in `width` cells, giving up rows of its frame to make room for a legend."""
    plot = plottable(plot)
    height = height or USUAL_HEIGHT
    most = max(height - FRAME_ROWS, FEWEST_ROWS)
    # How many rows the legend needs is known only once the plot is laid out.
    for rows in range(most, max(most - MOST_LEGEND_ROWS, FEWEST_ROWS) - 1, -1):
        lines = _lines(plot, width, rows)
        if len(lines) <= height:
            return lines
    return _lines(plot, width, most)


def _lines(plot: Plot, width: int, rows: int) -> list[str]:
    frame = _fit_frame(plot, width, rows)
    canvas = Canvas()
    bottom = frame.y.first - 1
    canvas.scale(frame.left, frame.rows, frame.y.labels())
    canvas.rules[frame.left, bottom] = UP
    canvas.across(bottom, frame.left, frame.x.last + 1)
    canvas.bottom_ticks(bottom, frame.x.labels())
    legend = add_series(canvas, plot, frame)
    legend += _add_levels(canvas, plot.levels, frame) + _add_marks(canvas, plot.marks, frame)

    body = canvas.lines()
    middle = _gutter(frame.y) + (frame.x.first + frame.x.last) // 2 - frame.left
    foot = [
        " " * max(min(middle - len(line) // 2, width - len(line)), 0) + line
        for line in wrap(plot.x_label, width)
    ]
    key = "   ".join(legend)
    if len(plot.y_label) + 4 + len(key) <= width:
        head = plot.y_label + key.rjust(max(widest(body) - len(plot.y_label), len(key) + 4))
        return [head.rstrip(), *body, *foot] if head.strip() else body + foot
    return wrap(plot.y_label, width) + body + foot + legend_lines(legend, width)


def _limits(plot: Plot) -> list[float]:
    """List the levels that points are judged against: two bounds, or one among error bars."""
    if len(plot.levels) > 1 or (plot.levels and any(series.error for series in plot.series)):
        return [level for level in (min(plot.levels), max(plot.levels)) if level]
    return []


def _gutter(y: Axis) -> int:
    return widest(label for _, label in y.labels()) + 1


def _fit_frame(plot: Plot, width: int, rows: int, spare: int = 0) -> Frame:
    """Fit both axes, holding back `spare` columns for tick labels that reach past the ends."""
    xs = [x for series in plot.series for x in series.x]
    ys = [y for series in plot.series for y in series.y]
    across = Demand(x_values(plot), plot.x_ticks, all_whole(xs), upright=False)
    upward = Demand(y_values(plot), plot.y_ticks, all_whole(ys), upright=True, limits=_limits(plot))
    low, high = extent(across.values)
    y = fit_axis(upward, rows, 2 * (high - low) / width if plot.square else 0.0)
    while True:
        before, after = _margins(plot, y, width)
        room = width - _gutter(y) - 1
        columns = max(room - before - after - spare, FEWEST_COLUMNS)
        if not plot.square:
            x = fit_axis(across, columns)
            break
        x = matching_axis(across, columns, y.unit / 2)
        if x.last - x.first < columns:
            break
        y = fit_axis(upward, rows, max(2 * (high - low) / columns, 1.01 * y.unit))
    overhang = widest(label for _, label in x.labels()) // 2
    before = max(before, overhang - _gutter(y) - 1)
    if before + x.last - x.first + max(after, overhang) >= room and columns > FEWEST_COLUMNS:
        return _fit_frame(plot, width, rows, spare + 1)
    left = x.first - 1 - before
    return Frame(x, y, left, left + room, longest_label=width // 5, limits=upward.limits)


def _margins(plot: Plot, y: Axis, width: int) -> tuple[int, int]:
    """Count the columns to keep free for labels, before and after the data."""
    ends = end_labels(plot, y, width // 5)
    before, after = (
        widest(f" {plot.series[index].label}" for index, end in ends.items() if end == side)
        for side in ("left", "right")
    )
    name = min(widest(name for series in plot.series for name in series.names), width // 6)
    level = widest(value_labels([level for level in plot.levels if not y.on_tick(level)]))
    name = name if plot.square else (name + 1) // 2
    return max(before, name) + 1, max(after + 1, name + 1, min(level, width // 5) + 2)


def _add_levels(canvas: Canvas, levels: Sequence[float], frame: Frame) -> list[str]:
    """Add the lines with their values, and return a legend for any value that had no room."""
    legend = []
    for level, label in zip(levels, value_labels(levels), strict=True):
        row = frame.y.cell(level)
        start = frame.x.last + 2
        canvas.guides |= {(column, row): "╌" for column in range(frame.left + 1, start - 1)}
        if not frame.y.on_tick(level) and not frame.write_if_free(canvas, start, row, label):
            legend.append(f"╌╌ {label}")
    return legend


def _add_marks(canvas: Canvas, marks: Sequence[float], frame: Frame) -> list[str]:
    legend = []
    canvas.guides |= {(frame.x.cell(mark), row): "╎" for mark in marks for row in frame.rows}
    for mark, label in zip(marks, value_labels(marks), strict=True):
        column = frame.x.cell(mark)
        starts = (column + 1, column - len(label))
        spots = ((start, row) for row in reversed(frame.rows) for start in starts)
        if not frame.x.on_tick(mark) and not any(
            frame.write_if_free(canvas, start, row, label) for start, row in spots
        ):
            legend.append(f"╎ {label}")
    return legend
