"""A Plot as a scene, with its series told apart by marker and dash rather than by color."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from srmtutor.model.blocks import Plot, Series
from srmtutor.render.layout.geometry import Point
from srmtutor.render.layout.ticks import (
    all_whole,
    extent,
    plottable,
    round_ticks,
    tick_labels,
    value_labels,
    x_values,
    y_values,
)
from srmtutor.render.layout.vector.labels import LINE_HEIGHT, Label, text_width
from srmtutor.render.layout.vector.scene import Scene

_SCALE_WIDTH = 42
_ASPECT = 0.55
_MARGIN = 9
_KEY_LENGTH = 24
_CURVES = ("line", "connected")


@dataclass(frozen=True)
class _Axis:
    """Maps the values from `low` to `high` onto `length` points, after a margin of `before`."""

    ticks: Sequence[float]
    low: float
    high: float
    length: float
    before: float = _MARGIN

    @property
    def end(self) -> float:
        return self.before + self.length + _MARGIN

    def at(self, value: float) -> float:
        return self.before + (value - self.low) / (self.high - self.low) * self.length

    def labels(self) -> list[tuple[float, str]]:
        return list(zip(map(self.at, self.ticks), tick_labels(self.ticks), strict=True))


def plot_scene(plot: Plot, width: int) -> Scene:
    """Lay a plot out in about `width` points, with its grid, scales, series and legend."""
    plot = plottable(plot)
    x, y = _axes(plot, width - _SCALE_WIDTH - 2 * _MARGIN)
    side = _labeled_end(plot, y)
    if side < 0:
        room = max(text_width(series.label) for series in plot.series)
        x = replace(x, before=_MARGIN + room)
    scene = Scene()
    for tick in x.ticks:
        scene.line((x.at(tick), 0), (x.at(tick), y.end), pen="grid")
    for tick in y.ticks:
        scene.line((0, y.at(tick)), (x.end, y.at(tick)), pen="grid")
    scene.line((0, y.end), (0, 0), (x.end, 0))
    scene.left_scale(y.labels(), plot.y_label, y.end)
    scene.bottom_scale(x.labels(), plot.x_label, x.end)

    looks: defaultdict[str | int, int] = defaultdict(lambda: len(looks))
    names: defaultdict[Point, list[str]] = defaultdict(list)
    legend: dict[str, tuple[Series, int]] = {}
    for index, series in enumerate(plot.series):
        look = 0 if series.style == "arrows" else looks[series.label or index]
        points = [(x.at(a), y.at(b)) for a, b in zip(series.x, series.y, strict=True)]
        _add_series(scene, series, points, look, x, y)
        for point, name in zip(points, series.names, strict=False):
            if name:
                names[point].append(name)
        if side and series.label and series.style in _CURVES and points:
            end = max(points) if side > 0 else min(points)
            scene.write((end[0] + 5 * side, end[1]), series.label, (side, 0))
        elif series.label:
            legend.setdefault(series.label, (series, look))
    _add_references(scene, plot, x, y)
    scene.name_points({point: ", ".join(group) for point, group in names.items()})
    _add_legend(scene, legend, x.end)
    return scene


def _axes(plot: Plot, room: float) -> tuple[_Axis, _Axis]:
    xs = [value for series in plot.series for value in series.x]
    ys = [value for series in plot.series for value in series.y]
    x = _axis(x_values(plot), plot.x_ticks, all_whole(xs), room, 30)
    y = _axis(y_values(plot), plot.y_ticks, all_whole(ys), room * _ASPECT, 18)
    if not plot.square:
        return x, y
    unit = min(room / (x.high - x.low), 0.8 * room / (y.high - y.low))
    return (
        _resized(x, plot.x_ticks, all_whole(xs), unit, 20),
        _resized(y, plot.y_ticks, all_whole(ys), unit, 14),
    )


def _axis(
    values: Sequence[float], given: Sequence[float], whole: bool, length: float, spacing: int
) -> _Axis:
    """Make an axis with round ticks `spacing` or more apart, or at every whole number that fits."""
    low, high = extent(values)
    every = whole and length / (high - low) >= 14
    ticks = sorted(given) or round_ticks(low, high, max(int(length / spacing) + 1, 4), every)
    if whole and not given:
        ticks = [tick for tick in ticks if all_whole([tick])]
    return _Axis(ticks, min(low, *ticks), max(high, *ticks), length)


def _resized(axis: _Axis, given: Sequence[float], whole: bool, unit: float, spacing: int) -> _Axis:
    """Rescale an axis to `unit` points for 1, with ticks to suit its new length."""
    length = unit * (axis.high - axis.low)
    ticks = _axis((axis.low, axis.high), given, whole, length, spacing).ticks
    return replace(axis, ticks=[t for t in ticks if axis.low <= t <= axis.high], length=length)


def _labeled_end(plot: Plot, y: _Axis) -> int:
    """Return 1 or -1 if the curves are far enough apart to label on the right or left, or 0."""
    curves = [each for each in plot.series if each.style in _CURVES and each.label and each.x]
    xs = [value for series in plot.series for value in series.x]
    if not curves:
        return 0
    for side, last in ((1, max), (-1, min)):
        ends = [last(zip(curve.x, curve.y, strict=True)) for curve in curves]
        heights = sorted(map(y.at, [*(height for _, height in ends), *filter(None, plot.levels)]))
        apart = all(b - a >= LINE_HEIGHT for a, b in pairwise(heights))
        if apart and all(end == last(xs) for end, _ in ends):
            return side
    return 0


def _add_series(
    scene: Scene, series: Series, points: list[Point], look: int, x: _Axis, y: _Axis
) -> None:
    for (across, _), value, error in zip(points, series.y, series.error, strict=False):
        ends = [y.at(value - error), y.at(value + error)]
        scene.line(*((across, end) for end in ends))
        for end in ends:
            scene.line((across - 2.5, end), (across + 2.5, end))
    if series.style in _CURVES and len(points) > 1:
        scene.line(*points, pen="curve", dash=look)
    if series.style == "spikes":
        scene.line((0, y.at(0)), (x.end, y.at(0)))
        for point in points:
            scene.line((point[0], y.at(0)), point, pen="curve")
    if series.style == "arrows":
        for point in points:
            _add_arrow(scene, (x.at(0), y.at(0)), point)
    elif series.style == "line":
        scene.markers += [(p, look) for p, name in zip(points, series.names, strict=False) if name]
    else:
        scene.markers += [(point, look) for point in points]


def _add_arrow(scene: Scene, tail: Point, tip: Point) -> None:
    back = math.atan2(tail[1] - tip[1], tail[0] - tip[0])
    barbs = [(tip[0] + 6 * math.cos(a), tip[1] + 6 * math.sin(a)) for a in (back - 0.3, back + 0.3)]
    scene.line(tail, tip, pen="curve")
    scene.line(tip, *barbs, tip, fill=0)


def _add_references(scene: Scene, plot: Plot, x: _Axis, y: _Axis) -> None:
    for level, text in zip(plot.levels, value_labels(plot.levels), strict=True):
        scene.line((0, y.at(level)), (x.end, y.at(level)), pen="guide", dash=1 if level else 0)
        if level not in y.ticks:
            _write_clear(scene, (x.end + 2, y.at(level)), text, (1, 0))
    for mark, text in zip(plot.marks, value_labels(plot.marks), strict=True):
        scene.line((x.at(mark), 0), (x.at(mark), y.end), pen="guide", dash=1 if mark else 0)
        if mark not in x.ticks:
            _write_clear(scene, (x.at(mark), y.end + 1), text, (0, 1))


def _write_clear(scene: Scene, at: Point, text: str, side: tuple[int, int]) -> None:
    while not scene.is_free(Label(at, text, side)):
        at = at[0] + 6 * side[0], at[1] + 6 * side[1]
    scene.write(at, text, side)


def _add_legend(scene: Scene, legend: dict[str, tuple[Series, int]], width: float) -> None:
    x = 0.0
    y = min(label.corners[0][1] for label in scene.labels) - LINE_HEIGHT
    for text, (series, look) in legend.items():
        key = _KEY_LENGTH if series.style != "points" else 6
        if x and x + key + text_width(text) > width:
            x = 0
            y -= LINE_HEIGHT + 2
        if series.style != "points":
            scene.line((x, y), (x + key, y), pen="curve", dash=look)
        if series.style not in ("line", "arrows"):
            scene.markers.append(((x + key / 2, y), look))
        scene.write((x + key + 4, y), text, (1, 0))
        x += key + text_width(text) + 16
