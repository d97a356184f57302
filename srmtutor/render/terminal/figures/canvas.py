"""A grid of character cells that takes text, ruled lines and curves. Rows count upward."""

import math
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, product
from string import ascii_lowercase

Cell = tuple[int, int]

LEFT, RIGHT, DOWN, UP = 1, 2, 4, 8
_JUNCTIONS = " ───│┐┌┬│┘└┴│┤├┼"
_BRAILLE = 0x2800
_DOTS = ((0x40, 0x04, 0x02, 0x01), (0x80, 0x20, 0x10, 0x08))


class Canvas:
    """Holds a figure in layers: text hides rules, rules hide curves and curves hide guides."""

    def __init__(self) -> None:
        self.text: dict[Cell, str] = {}
        self.rules: defaultdict[Cell, int] = defaultdict(int)
        self.curves: defaultdict[Cell, int] = defaultdict(int)
        self.guides: dict[Cell, str] = {}

    def write(self, column: int, row: int, text: str) -> None:
        for offset, character in enumerate(text):
            self.text[column + offset, row] = character

    def center(self, column: int, row: int, text: str) -> None:
        self.write(column - len(text) // 2, row, text)

    def across(self, row: int, start: int, end: int) -> None:
        for column in range(min(start, end), max(start, end)):
            self.rules[column, row] |= RIGHT
            self.rules[column + 1, row] |= LEFT

    def upright(self, column: int, start: int, end: int) -> None:
        for row in range(min(start, end), max(start, end)):
            self.rules[column, row] |= UP
            self.rules[column, row + 1] |= DOWN

    def left_tick(self, column: int, row: int, label: str) -> None:
        self.rules[column, row] |= LEFT
        self.write(column - len(label) - 1, row, label)

    def scale(self, column: int, rows: range, labels: Iterable[tuple[int, str]]) -> None:
        """Add an upright axis with its ticks."""
        for row in rows:
            self.rules[column, row] |= UP | DOWN
        for row, label in labels:
            self.left_tick(column, row, label)

    def bottom_ticks(self, row: int, labels: Sequence[tuple[int, str]]) -> None:
        for column, _ in labels:
            self.rules[column, row] |= DOWN
        self.stagger(row - 1, labels)

    def stagger(self, row: int, labels: Sequence[tuple[int, str]]) -> None:
        """Center each label on its column, dropping a row wherever it would touch the last."""
        ends: dict[int, int] = {}
        for column, label in labels:
            start = column - len(label) // 2
            free = next(r for r in count(row, -1) if r not in ends or ends[r] < start)
            self.write(start, free, label)
            ends[free] = start + len(label)

    def curve(self, start: tuple[float, float], end: tuple[float, float]) -> list[Cell]:
        """Add a straight piece in braille dots, and return the cells that it passes through."""
        run, rise = end[0] - start[0], end[1] - start[1]
        steps = max(1, math.ceil(max(2 * abs(run), 4 * abs(rise))))
        cells = []
        for step in range(steps + 1):
            column, x = divmod(math.floor(2 * (start[0] + run * step / steps) + 1 + 1e-9), 2)
            row, y = divmod(math.floor(4 * (start[1] + rise * step / steps) + 2 + 1e-9), 4)
            self.curves[column, row] |= _DOTS[x][y]
            cells.append((column, row))
        return cells

    def lines(self) -> list[str]:
        """Return the smallest box that holds the figure, top row first."""
        cells = (
            self.guides
            | {cell: chr(_BRAILLE + dots) for cell, dots in self.curves.items()}
            | {cell: _JUNCTIONS[arms] for cell, arms in self.rules.items()}
            | self.text
        )
        if not cells:
            return []
        columns, rows = zip(*cells, strict=True)
        span = range(min(columns), max(columns) + 1)
        return [
            "".join(cells.get((column, row), " ") for column in span).rstrip()
            for row in range(max(rows), min(rows) - 1, -1)
        ]


def widest(texts: Iterable[str]) -> int:
    """Give the length of the longest text, or 0 if there are none."""
    return max(map(len, texts), default=0)


def clearance(left: str, right: str) -> int:
    """Return the least distance between two labels' centers that leaves a space between them."""
    return (len(left) + 1) // 2 + len(right) // 2 + 1


def wrap(text: str, width: int) -> list[str]:
    """Wrap a label, never breaking it at a hyphen."""
    return textwrap.wrap(text, max(width, 1), break_on_hyphens=False)


def legend_lines(items: Iterable[str], width: int) -> list[str]:
    """Set a legend's items side by side, each kept on one line if it can be."""
    lines: list[str] = []
    for item in items:
        if lines and len(lines[-1]) + 3 + len(item) <= width:
            lines[-1] += f"   {item}"
        else:
            lines += wrap(item, width)
    return lines


def spare_letters(taken: Iterable[str]) -> Iterator[str]:
    """Yield stand-ins for labels that have no room, none of which is a label itself."""
    used = set(taken)
    words = ("".join(word) for size in count(1) for word in product(ascii_lowercase, repeat=size))
    return (word for word in words if word not in used)


def abbreviations(labels: Sequence[str]) -> dict[str, str]:
    """Choose a letter for each label that is longer than two characters."""
    long = dict.fromkeys(label for label in labels if len(label) > 2)
    return dict(zip(long, spare_letters(labels), strict=False))
