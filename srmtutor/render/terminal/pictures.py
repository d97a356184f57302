"""Rectangles of characters that line up on a baseline, from which displayed math is built."""

from collections.abc import Sequence
from dataclasses import dataclass

from srmtutor.latex.tree import Alignment

# The top, middle, bottom and other rows of each tall bracket.
_TALL = {"(": "⎛⎜⎝⎜", ")": "⎞⎟⎠⎟", "[": "⎡⎢⎣⎢", "]": "⎤⎥⎦⎥", "{": "⎧⎨⎩⎪", "}": "⎫⎬⎭⎪"}
_TALL |= {"|": "││││", "‖": "║║║║"}


@dataclass(frozen=True)
class Picture:
    """Rows of one width. `baseline` is the row that lines up with its neighbors' baselines.

    It is `stacked` if it holds a fraction or the like, and not only accents and scripts.
    """

    rows: tuple[str, ...]
    baseline: int = 0
    stacked: bool = False

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def depth(self) -> int:
        """How many rows lie below the baseline."""
        return len(self.rows) - self.baseline - 1


def line(text: str) -> Picture:
    """Make a picture of one row."""
    return Picture((text,))


def beside(*pictures: Picture) -> Picture:
    """Join pictures from left to right, on one baseline."""
    baseline = max((each.baseline for each in pictures), default=0)
    depth = max((each.depth for each in pictures), default=0)
    rows = [""] * (baseline + 1 + depth)
    for picture in pictures:
        blank = " " * picture.width
        above, below = [blank] * (baseline - picture.baseline), [blank] * (depth - picture.depth)
        rows = [a + b for a, b in zip(rows, (*above, *picture.rows, *below), strict=True)]
    return Picture(tuple(rows), baseline, any(each.stacked for each in pictures))


def widened(picture: Picture, width: int, alignment: Alignment) -> Picture:
    """Pad a picture with spaces to that width."""
    spare = width - picture.width
    before = {"left": 0, "center": spare // 2, "right": spare}[alignment]
    return beside(line(" " * before), picture, line(" " * (spare - before)))


def piled(
    pictures: Sequence[Picture], main: int, alignment: Alignment = "center", *, stacked: bool
) -> Picture:
    """Join pictures from top to bottom, on the baseline of the one at position `main`."""
    width = max(each.width for each in pictures)
    rows = tuple(row for each in pictures for row in widened(each, width, alignment).rows)
    baseline = sum(len(each.rows) for each in pictures[:main]) + pictures[main].baseline
    return Picture(rows, baseline, stacked)


def bracket(sign: str, body: Picture) -> Picture:
    """A bracket to stand beside `body`, and as tall as it if it is stacked."""
    if not sign or not body.stacked or len(body.rows) == 1:
        return line(sign)
    top, middle, bottom, other = list(_TALL[sign])
    height = len(body.rows)
    between = (middle if row == (height - 1) // 2 else other for row in range(1, height - 1))
    return Picture((top, *between, bottom), body.baseline, stacked=True)
