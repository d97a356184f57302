"""Blocks as lines of plain text."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from srmtutor.model.blocks import Block, Equation, Item, Listing, Math, Matrix, Table, Text
from srmtutor.render.layout.cells import is_number

WIDTH = 78
# Numerals hang as far as the longest of their kind, (iii) or III., so that the texts line up.
_HANG = {"(": 6, "I": 5}
_FORMULA = re.compile(r"(?<!\S)\S+(?: [-+=<>≤≥±×] \S+)+")


def block_text(blocks: Iterable[Block], width: int = WIDTH) -> str:
    """Lay blocks out as `block_lines` does, in one text."""
    return "\n".join(block_lines(blocks, width))


def block_lines(blocks: Iterable[Block], width: int = WIDTH) -> list[str]:
    """Lay blocks out in lines no wider than `width`, unless a listing or a table's column is."""
    lines: list[str] = []
    previous: tuple[Block, list[str]] | None = None
    for block in blocks:
        own = _lines(block, width)
        if previous and _stands_apart(*previous, block, own):
            lines.append("")
        lines.extend(own)
        previous = block, own
    return lines


def _stands_apart(
    above: Block, above_lines: list[str], below: Block, below_lines: list[str]
) -> bool:
    if isinstance(below, Equation) and isinstance(above, Text | Equation):
        return isinstance(above, Equation) and max(len(above_lines), len(below_lines)) > 1
    if isinstance(above, Item) and isinstance(below, Item):
        ends_the_bullets = above.marker == "•" and below.marker != "•"
        return ends_the_bullets or not all(isinstance(each, Text) for each in above.blocks)
    return True


def _lines(block: Block, width: int) -> list[str]:
    match block:
        case Text():
            return wrap(block.text, width)
        case Item():
            hang = max(len(block.marker) + 1, _HANG.get(block.marker[:1], 3))
            first, *rest = block_lines(block.blocks, width - hang) or [""]
            return [block.marker.ljust(hang) + first, *_indented(rest, hang)]
        case Equation():
            # sympy takes longer to import than the rest of the app, and no question needs it.
            from srmtutor.render.terminal.math import equation_lines

            return _indented(equation_lines(block, width - 2), 2)
        case Math():
            from srmtutor.render.terminal.display import display_lines

            return _indented(display_lines(block.latex, width - 2), 2)
        case Table():
            return _indented(_table_lines(block, width - 2), 2)
        case Matrix():
            return _indented(_matrix_lines(block), 2)
        case Listing():
            lines = block.text.splitlines()
            has_room = all(len(line) <= width - 2 for line in lines)
            return _indented(lines, 2 if has_room else 0)
        case _:
            from srmtutor.render.terminal.figures import figure_lines

            return figure_lines(block, width)


def wrap(text: str, width: int) -> list[str]:
    """Wrap a paragraph, never breaking it at a hyphen or inside a short formula."""
    glued = _FORMULA.sub(
        lambda m: m[0].replace(" ", "\0") if len(m[0]) <= width / 2 else m[0], text
    )
    lines = textwrap.wrap(glued, max(width, 1), break_on_hyphens=False)
    return [line.replace("\0", " ") for line in lines]


def _indented(lines: Iterable[str], cells: int) -> list[str]:
    return [(" " * cells + line).rstrip() for line in lines]


def _table_lines(table: Table, width: int) -> Iterator[str]:
    """Lay a table out. One too wide folds its headings, closes up, and then goes on below."""
    columns = list(zip(*table.rows, strict=True))
    padded = [_column(column, table.across, fold=False) for column in columns]
    if not table.across and _width(padded, 2) > width:
        folded = [_column(column, table.across, fold=True) for column in columns]
        tallest = max(map(len, folded))
        padded = [[" " * len(cells[0])] * (tallest - len(cells)) + cells for cells in folded]
    room = width - 2 if table.across else width
    gap = next((gap for gap in (3, 2, 1) if _width(padded, gap) <= room), 2)
    first, *rest = padded
    heading = len(first) - len(table.rows) + 1
    while True:
        count = max(
            n for n in range(1, len(rest) + 2) if n == 1 or _width([first, *rest[:n]], gap) <= room
        )
        shown, rest = rest[:count], rest[count:]
        for position, (side, *cells) in enumerate(zip(first, *shown, strict=True), 1):
            yield side + (" │ " if table.across else " " * gap) + (" " * gap).join(cells)
            if position == heading and not table.across:
                yield "─" * _width([first, *shown], gap)
        if not rest:
            return
        yield ""


def _column(cells: Sequence[str], across: bool, *, fold: bool) -> list[str]:
    """Pad cells to one width, with numbers to the right."""
    head, *body = cells
    longest = max(map(len, [*body, *head.split(), ""]))
    heads = (wrap(head, max(longest, len(head) // 2 + 2)) or [""]) if fold else [head]
    width = max(map(len, [*heads, *body]))
    to_right = any(map(is_number, filter(None, body))) if across else all(map(is_number, body))
    return [cell.rjust(width) if to_right else cell.ljust(width) for cell in (*heads, *body)]


def _width(columns: Sequence[Sequence[str]], gap: int) -> int:
    return sum(len(column[0]) for column in columns) + gap * (len(columns) - 1)


def _matrix_lines(matrix: Matrix) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*matrix.rows, strict=True)]
    lead = f"{matrix.symbol} = " if matrix.symbol else ""
    count = len(matrix.rows)
    fences = ["[]"] if count == 1 else ["⎡⎤", *["⎢⎥"] * (count - 2), "⎣⎦"]
    for position, (row, fence) in enumerate(zip(matrix.rows, fences, strict=True)):
        start = lead if position == (count - 1) // 2 else " " * len(lead)
        yield f"{start}{fence[0]} {'  '.join(map(str.rjust, row, widths))} {fence[1]}"
