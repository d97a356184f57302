"""Placing names beside points, so that each can belong to only one of them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from srmtutor.render.terminal.figures.canvas import Canvas, Cell


@dataclass(frozen=True)
class Spot:
    """The cells that a name would cover."""

    row: int
    start: int
    end: int

    def cells(self, margin: int = 0) -> list[Cell]:
        return [(column, self.row) for column in range(self.start - margin, self.end + margin + 1)]

    def distance(self, point: Cell) -> int:
        """Return the squared distance to a point, where a cell is twice as tall as it is wide."""
        across = max(self.start - point[0], point[0] - self.end, 0)
        return across**2 + (2 * (self.row - point[1])) ** 2

    def touches(self, other: "Spot") -> bool:
        return self.row == other.row and self.start <= other.end + 1 and other.start <= self.end + 1


def place_names(
    canvas: Canvas,
    names: Mapping[Cell, str],
    points: Collection[Cell],
    columns: range,
    rows: range,
    above: Collection[Cell] = (),
) -> list[Cell]:
    """Write the names inside the columns and rows. Return the points whose names found no room."""
    options = {}
    for point, name in names.items():
        spots = [
            spot
            for spot in _spots(point, len(name), point in above)
            if spot.row in rows and spot.start in columns and spot.end in columns
            if _is_clear(canvas, spot, point, points)
        ]
        options[point] = sorted(spots, key=lambda s: any(c in canvas.curves for c in s.cells()))
    left_out = []
    while options:
        point = min(options, key=lambda p: len(options[p]))
        spots = options.pop(point)
        if not spots:
            left_out.append(point)
            continue
        spot = min(spots, key=lambda s: sum(all(map(s.touches, o)) for o in options.values()))
        canvas.write(spot.start, spot.row, names[point])
        options = {p: [s for s in rest if not s.touches(spot)] for p, rest in options.items()}
    return sorted(left_out)


def _spots(point: Cell, size: int, above: bool) -> Iterator[Spot]:
    column, row = point
    beside = [(row, column + 1), (row, column - size)]
    middle = column - size // 2
    starts = (middle, column, column - size + 1, column + 1, column - size)
    stacked = [(row + shift, start) for start in starts for shift in (1, -1)]
    for at, start in (stacked[::2] if above else []) + beside + stacked:
        yield Spot(at, start, start + size - 1)


def _is_clear(canvas: Canvas, spot: Spot, point: Cell, points: Collection[Cell]) -> bool:
    if any(cell in canvas.rules for cell in spot.cells()):
        return False
    if any(cell in canvas.text and cell != point for cell in spot.cells(margin=1)):
        return False
    own = spot.distance(point)
    return all(spot.distance(other) >= 2 * own for other in points if other != point)
