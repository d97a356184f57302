"""The room that a figure's label takes, estimated before it is typeset."""

import math
import unicodedata
from dataclasses import dataclass

from srmtutor.render.layout.geometry import Point
from srmtutor.render.layout.typography import prose

LINE_HEIGHT = 10
# The widths of the label font's characters at 9 pt, rounded up. Other capitals take 7.2.
_WIDTHS = {" .,:;'()[]Iijlft": 3.5, "mw%=<>≤≥+−×": 7.5, "MW": 9.3}


def text_width(text: str) -> int:
    """Estimate the width of a label in points."""

    def width(character: str) -> float:
        usual = 7.2 if character.isupper() else 5.0
        return next((size for group, size in _WIDTHS.items() if character in group), usual)

    return math.ceil(sum(width(each) for each in prose(text) if not unicodedata.combining(each)))


@dataclass(frozen=True)
class Label:
    """Text on one `side` of a point: (1, 0) is to its right, and (0, 0) centered on it."""

    at: Point
    text: str
    side: tuple[int, int] = (0, 0)
    turned: bool = False

    @property
    def corners(self) -> tuple[Point, Point]:
        size = (text_width(self.text), LINE_HEIGHT)
        width, height = reversed(size) if self.turned else size
        left = self.at[0] + (self.side[0] - 1) * width / 2
        bottom = self.at[1] + (self.side[1] - 1) * height / 2
        return (left, bottom), (left + width, bottom + height)

    def covers(self, point: Point, margin: float) -> bool:
        low, high = self.corners
        return all(a - margin < v < b + margin for a, v, b in zip(low, point, high, strict=True))

    def touches(self, other: "Label") -> bool:
        spans = zip(*self.corners, *other.corners, strict=True)
        return all(
            low < other_high and other_low < high for low, high, other_low, other_high in spans
        )
