"""A figure as lines, markers and labels, in points, with y upward. drawing.typ inks it."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from srmtutor.render.layout.geometry import Point
from srmtutor.render.pdf.compiler import Data
from srmtutor.render.pdf.labels import LINE_HEIGHT, Label, text_width
from srmtutor.render.pdf.prose import prose

_TICK = 3
Pen = Literal["curve", "rule", "guide", "grid"]
_DIRECTIONS = ((1, 1), (0, 1), (1, 0), (-1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1))


@dataclass
class Drawing:
    strokes: list[Data] = field(default_factory=list)
    markers: list[tuple[Point, int]] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    def line(
        self, *points: Point, pen: Pen = "rule", dash: int = 0, fill: int | None = None
    ) -> None:
        """`dash` numbers a pattern, from 0 for solid. `fill` is a gray, from 0 for black to 255."""
        self.strokes.append({"points": points, "pen": pen, "dash": dash, "fill": fill})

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
        """A label that has no room beside the last goes on a row below."""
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
        """Each name goes where it hides least. One that has to stand off gets a leader."""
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
        """A name close to another marker might be taken for that one's."""
        others = [point for point, _ in self.markers if point != owner]
        return (
            1000 * (not self.is_free(label))
            + sum(100 * label.covers(point, 2.5) + 8 * label.covers(point, 7) for point in others)
            + 15 * any(label.covers(point, 0.5) for point in ink)
            + round(math.dist(label.at, owner))
        )

    def _ink(self) -> Iterator[Point]:
        for stroke in self.strokes:
            for (x, y), end in pairwise(stroke["points"]) if stroke["pen"] != "grid" else ():
                count = math.ceil(math.dist((x, y), end) / 3)
                for step in range(count):
                    yield x + (end[0] - x) * step / count, y + (end[1] - y) * step / count

    def data(self) -> Data:
        """Measured from the top left corner of all that is drawn."""
        points = [point for stroke in self.strokes for point in stroke["points"]]
        points += [corner for label in self.labels for corner in label.corners]
        xs, ys = zip(*points or [(0, 0)], strict=True)
        left, top = min(xs), max(ys)

        def moved(point: Point) -> Point:
            return round(point[0] - left, 2), round(top - point[1], 2)

        return {
            "kind": "drawing",
            "width": max(xs) - left,
            "height": top - min(ys),
            "strokes": [each | {"points": [*map(moved, each["points"])]} for each in self.strokes],
            "markers": [{"at": moved(point), "shape": shape} for point, shape in self.markers],
            "labels": [
                {
                    "at": moved(each.at),
                    "text": prose(each.text),
                    "side": each.side,
                    "turned": each.turned,
                }
                for each in self.labels
            ],
        }
