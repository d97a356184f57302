"""A figure as lines, markers and labels, in points, with y upward."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from srmtutor.render.layout.geometry import Point
from srmtutor.render.layout.vector.labels import LINE_HEIGHT, Label, text_width

_TICK = 3
Pen = Literal["curve", "rule", "guide", "grid"]
_DIRECTIONS = ((1, 1), (0, 1), (1, 0), (-1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1))


@dataclass(frozen=True)
class Stroke:
    """A line through points. `dash` numbers a pattern, from 0 for solid, and `fill` is a gray,
    from 0 for black to 255."""

    points: tuple[Point, ...]
    pen: Pen
    dash: int
    fill: int | None


@dataclass
class Scene:
    """A figure as it is built up. Each marker is a point and the number of its shape."""

    strokes: list[Stroke] = field(default_factory=list)
    markers: list[tuple[Point, int]] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    @property
    def corners(self) -> tuple[Point, Point]:
        """Return the bottom left and top right corners of the box around its lines and labels."""
        points = [point for stroke in self.strokes for point in stroke.points]
        points += [corner for label in self.labels for corner in label.corners]
        xs, ys = zip(*points or [(0, 0)], strict=True)
        return (min(xs), min(ys)), (max(xs), max(ys))

    def line(
        self, *points: Point, pen: Pen = "rule", dash: int = 0, fill: int | None = None
    ) -> None:
        self.strokes.append(Stroke(points, pen, dash, fill))

    def write(self, at: Point, text: str, side: tuple[int, int] = (0, 0)) -> None:
        if text:
            self.labels.append(Label(at, text, side))

    def is_free(self, label: Label) -> bool:
        return not any(map(label.touches, self.labels))

    def left_scale(self, ticks: Iterable[tuple[float, str]], title: str, height: float) -> None:
        reach = 0
        for y, text in ticks:
            self.line((-_TICK, y), (0, y))
            if self.is_free(label := Label((-_TICK - 2, y), text, (-1, 0))):
                self.labels.append(label)
                reach = max(reach, text_width(text))
        if title:
            self.labels.append(Label((-_TICK - 6 - reach, height / 2), title, (-1, 0), turned=True))

    def bottom_scale(self, ticks: Iterable[tuple[float, str]], title: str, width: float) -> None:
        """Add ticks and a title below. A label with no room beside the last drops a row."""
        lowest = top = -_TICK - 2.0
        for x, text in ticks:
            self.line((x, -_TICK), (x, 0))
            y = top
            while not self.is_free(Label((x, y), text, (0, -1))):
                y -= LINE_HEIGHT
            self.write((x, y), text, (0, -1))
            lowest = min(lowest, y)
        self.write((width / 2, lowest - LINE_HEIGHT - 3), title, (0, -1))

    def name_points(self, names: dict[Point, str]) -> None:
        """Put each name where it hides least. One that has to stand off gets a leader."""
        ink = list(self._ink())
        for (x, y), name in names.items():
            near = [point for point in ink if math.dist(point, (x, y)) < 40 + text_width(name)]
            places = (
                Label(
                    (x + dx * reach / math.hypot(dx, dy), y + dy * reach / math.hypot(dx, dy)),
                    name,
                    (dx, dy),
                )
                for reach in (4, 13, 24)
                for dx, dy in _DIRECTIONS
            )
            best = min(places, key=lambda label: self._cost(label, (x, y), near))
            self.labels.append(best)
            if math.dist(best.at, (x, y)) > 5:
                self.line((x, y), best.at, pen="guide")

    def _cost(self, label: Label, owner: Point, ink: list[Point]) -> float:
        """Score a place for a name by what it would hide, and how far it is from its point."""
        others = [point for point, _ in self.markers if point != owner]
        cost = round(math.dist(label.at, owner))
        if not self.is_free(label):
            cost += 1000
        if any(label.covers(point, 0.5) for point in ink):
            cost += 15
        # A name that is merely close to another marker might be taken for that one's.
        for point in others:
            if label.covers(point, 7):
                cost += 108 if label.covers(point, 2.5) else 8
        return cost

    def _ink(self) -> Iterator[Point]:
        """Yield points all along the lines, but for those of the grid."""
        for stroke in self.strokes:
            if stroke.pen == "grid":
                continue
            for (x, y), end in pairwise(stroke.points):
                count = math.ceil(math.dist((x, y), end) / 3)
                for step in range(count):
                    yield x + (end[0] - x) * step / count, y + (end[1] - y) * step / count
