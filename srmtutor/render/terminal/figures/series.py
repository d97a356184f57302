"""A plot's series inside its frame, each told from the others without color."""

from collections import defaultdict
from itertools import chain, cycle, pairwise, repeat
from typing import Literal

from srmtutor.model.blocks import Plot, Series
from srmtutor.render.terminal.figures.axis import Axis, Frame
from srmtutor.render.terminal.figures.canvas import LEFT, RIGHT, Canvas, Cell, spare_letters
from srmtutor.render.terminal.figures.names import place_names
from srmtutor.rounding import plain

MARKERS = "●○×□◆+■◇"
OVERLAP = "*"
SOLID, BROKEN = "⠒⠒⠒⠒⠒", "⠒ ⠒ ⠒"
MARKER_SPACING = 7

Side = Literal["left", "right"]


def end_labels(plot: Plot, y: Axis, longest: int) -> dict[int, Side]:
    """Choose the side on which to label each curve that has an end to itself."""
    curves = {i: s for i, s in enumerate(plot.series) if s.style in ("line", "connected") and s.x}
    ends: dict[int, Side] = {}
    sides: tuple[Side, Side] = ("left", "right")
    for side in sides:
        rows = {index: y.cell(_end(curve, side)[1]) for index, curve in curves.items()}
        clear = {
            index: side
            for index, curve in curves.items()
            if 0 < len(curve.label) <= longest
            and curve.x[0] != curve.x[-1]
            and [*rows.values(), *map(y.cell, plot.levels)].count(rows[index]) == 1
        }
        ends = ends | clear if len(clear) >= len(ends) else clear | ends
    return ends


def add_series(canvas: Canvas, plot: Plot, frame: Frame) -> list[str]:
    """Add every series with its labels, and return the items that the legend needs."""
    paths = [_add_strokes(canvas, series, frame) for series in plot.series]
    spare = cycle(MARKERS)
    markers: defaultdict[str | int, str] = defaultdict(lambda: next(spare))
    points: dict[Cell, str] = {}
    names: defaultdict[Cell, list[str]] = defaultdict(list)
    above = set()
    for index, series in enumerate(plot.series):
        for x, y, name in zip(series.x, series.y, chain(series.names, repeat("")), strict=False):
            cell = frame.cell(x, y)
            if series.style == "line" and not name:
                continue
            marker = _head(x, y) if series.style == "arrows" else markers[series.label or index]
            points[cell] = marker if points.get(cell, marker) == marker else OVERLAP
            if name:
                names[cell].append(name)
            if series.style in ("connected", "spikes"):
                above.add(cell)
    canvas.text |= points
    legend = _label_series(canvas, plot, frame, paths, markers)
    if OVERLAP in points.values():
        legend.append(f"{OVERLAP} overlap")
    joined = {cell: ", ".join(group) for cell, group in names.items()}
    return legend + _add_names(canvas, joined, points, above, frame)


def _label_series(
    canvas: Canvas, plot: Plot, frame: Frame, paths: list[list[Cell]], markers: dict[str | int, str]
) -> list[str]:
    """Label curves at an end where that is clear, and return a legend for the other series."""
    ends = end_labels(plot, frame.y, frame.longest_label)
    rest = [
        index
        for index, series in enumerate(plot.series)
        if series.label and series.x
        if index not in ends or not _label_end(canvas, series, ends[index], frame)
    ]
    curves = [index for index, series in enumerate(plot.series) if series.style == "line"]
    # Markers on a curve could pass for data, so solid and broken curves are used up first.
    patterns = [SOLID] if set(curves) <= set(rest) else []
    if any(series.style == "points" and not series.names for series in plot.series):
        patterns.append(BROKEN)
    samples: dict[tuple[str, bool], str] = {}
    for index in rest:
        series = plot.series[index]
        item = series.label, series.style == "line"
        if series.style != "line":
            sample = "⠒►" if series.style == "arrows" else markers[series.label]
        elif item in samples:
            sample = samples[item]
        else:
            sample = patterns.pop(0) if patterns else f"⠒{markers[series.label]}⠒"
        samples[item] = sample
        if series.style == "line" and sample != SOLID:
            _mark_curve(canvas, index, paths, sample)
    return [f"{sample} {label}" for (label, _), sample in samples.items()]


def _add_strokes(canvas: Canvas, series: Series, frame: Frame) -> list[Cell]:
    """Add all but the markers, and return the cells that a curve or an arrow crosses."""
    points = list(zip(series.x, series.y, strict=True))
    places = [(frame.x.position(x), frame.y.position(y)) for x, y in points]
    cells = [frame.cell(x, y) for x, y in points]
    path = []
    if series.style == "line":
        for start, end in pairwise(places[:1] + places):
            path += canvas.curve(start, end)
    elif series.style == "connected":
        for start, end in pairwise(cells):
            path += _connect(canvas, start, end)
    elif series.style == "arrows":
        for end in places:
            path += canvas.curve((frame.x.position(0), frame.y.position(0)), end)
    elif series.style == "spikes":
        canvas.across(frame.y.cell(0), frame.left, frame.x.last)
        for column, row in cells:
            canvas.upright(column, frame.y.cell(0), row)
    for cell, y, error in zip(cells, series.y, series.error, strict=False):
        _add_error_bar(canvas, cell, y, abs(error), frame.y)
    return list(dict.fromkeys(path))


def _connect(canvas: Canvas, start: Cell, end: Cell) -> list[Cell]:
    if abs(end[0] - start[0]) > 1:
        return canvas.curve(start, end)
    # Slanting strokes between neighboring columns run together into a smear.
    between = max(start[0], end[0]) - 0.25
    low, high = sorted((start[1], end[1]))
    return canvas.curve((between, low + 0.5), (between, high - 0.6)) if high - low > 1 else []


def _add_error_bar(canvas: Canvas, point: Cell, y: float, error: float, axis: Axis) -> None:
    """Add an error bar, with both ends clear of the marker unless it is under a row long."""
    column, row = point
    reach = 1 if 2 * error >= axis.unit else 0
    low = max(min(axis.cell(y - error), row - reach), axis.first)
    high = min(max(axis.cell(y + error), row + reach), axis.last)
    canvas.upright(column, low, high)
    for end in {low, high} - {row}:
        canvas.rules[column, end] |= LEFT | RIGHT


def _head(x: float, y: float) -> str:
    if abs(x) >= abs(y):
        return "►" if x >= 0 else "◄"
    return "▲" if y > 0 else "▼"


def _end(series: Series, side: Side) -> tuple[float, float]:
    ends = [(series.x[0], series.y[0]), (series.x[-1], series.y[-1])]
    return max(ends) if side == "right" else min(ends)


def _label_end(canvas: Canvas, series: Series, side: Side, frame: Frame) -> bool:
    x, y = _end(series, side)
    column = frame.x.cell(x)
    start = column + 2 if side == "right" else column - 1 - len(series.label)
    return frame.write_if_free(canvas, start, frame.y.cell(y), series.label)


def _mark_curve(canvas: Canvas, index: int, paths: list[list[Cell]], sample: str) -> None:
    """Make a curve look like its sample in the legend, in cells that no other curve shares."""
    shared = {cell for other, path in enumerate(paths) if other != index for cell in path}
    free = [cell for cell in paths[index] if cell not in canvas.text]
    own = [cell for cell in free if cell not in shared]
    if sample == BROKEN:
        for cell in own[1::2]:
            del canvas.curves[cell]
        return
    own = own or free
    spacing = max(min(MARKER_SPACING, len(own) // 3), 1)
    canvas.text |= dict.fromkeys(own[spacing // 2 :: spacing], sample[1])


def _add_names(
    canvas: Canvas, names: dict[Cell, str], points: dict[Cell, str], above: set[Cell], frame: Frame
) -> list[str]:
    """Name the points. One with no room beside it becomes a letter, which the legend explains."""
    legend = []
    letters = spare_letters(names.values())
    several = len(set(points.values())) > 1
    for cell in place_names(canvas, names, points, frame.columns, frame.rows, above):
        letter = next(letters)
        if len(letter) > 1:
            column, row = cell
            x, y = (frame.x.value(column), frame.y.value(row))
            legend.append(f"{names[cell]} near ({plain(x, 3)}, {plain(y, 3)})")
            continue
        canvas.write(*cell, letter)
        marker = points[cell] if several else ""
        legend.append(f"{letter} = {marker}{names[cell]}")
    return legend
