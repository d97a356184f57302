"""Finding the table in a data file: its headings, and the cells under those that are wanted."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from operator import itemgetter
from pathlib import Path

from srmtutor import TutorError
from srmtutor.lab.fit.reading.files import MOST_ROWS, Grid, grids, too_many_rows
from srmtutor.lab.fit.reading.numbers import DecimalMark, is_number, marks_shown

_ROWS_SEARCHED = 50
_MOST_NAMES_LISTED = 30
_COMMENT = re.compile(r"#\s+[^\W\d]")


@dataclass(frozen=True)
class Cells:
    """Some columns of a table as stripped text, with the number of each row in the file.

    It `is_tidy` if the file has only the headings, spelled just so, and full rows below them.
    """

    columns: list[list[str]]
    row_numbers: list[int]
    last_row: list[str]
    is_tidy: bool


@dataclass(frozen=True)
class DataTable:
    """A grid with its headings, which are in row `heading_row`, counted from 1.

    `mark` is the decimal mark of a column that could have either, if the file settles it.
    """

    path: Path
    grid: Grid
    headings: tuple[str, ...]
    heading_row: int
    mark: DecimalMark | None

    def position_of(self, name: str) -> int:
        """Find a column by its heading. Case matters only between headings that differ in it."""
        alike = [at for at, each in enumerate(self.headings) if folded(each) == folded(name)]
        exact = [at for at in alike if self.headings[at] == name]
        if len(found := exact or alike) == 1:
            return found[0]
        if found:
            raise TutorError(f"{len(found)} columns are headed {quoted(name)}. Rename all but one.")
        names = [quoted(each) for each in self.headings if each]
        listed = ", ".join(names[:_MOST_NAMES_LISTED])
        more = " and more" if len(names) > _MOST_NAMES_LISTED else ""
        raise TutorError(f"{self.path.name} has no column {quoted(name)}. It has {listed}{more}.")

    def cells(self, positions: Sequence[int]) -> Cells:
        """Collect the cells of two or more columns, passing over empty rows and comments."""
        pick = itemgetter(*positions)
        picked: list[str] = []
        row_numbers = []
        last_row: list[str] = []
        width = len(self.headings)
        rows = enumerate(self.grid.rows(), 1)
        above = [row for _, row in islice(rows, self.heading_row)]
        is_tidy = above == [list(self.headings)]
        for number, row in rows:
            # The first cell settles it for nearly every row, which matters in a long file.
            if (not row or not row[0] or row[0][0] in "# \t\xa0") and _is_empty(row):
                is_tidy = is_tidy and not row
                continue
            if len(row) != width:
                self._check_width(row, number)
                is_tidy = False
                row += [""] * (width - len(row))
            picked += pick(row)
            row_numbers.append(number)
            last_row = row
        if len(row_numbers) > MOST_ROWS:
            raise too_many_rows(self.path)
        count = len(positions)
        columns = [list(map(str.strip, picked[start::count])) for start in range(count)]
        return Cells(columns, row_numbers, last_row, is_tidy)

    def _check_width(self, row: list[str], number: int) -> None:
        if not _is_empty(row[len(self.headings) :]):
            raise TutorError(
                f"Row {number:,} has {len(row)} cells, but there are {len(self.headings)} "
                f"headings. Put quotes around any value with {self.grid.separator!r} in it."
            )


def open_table(path: Path, wanted: Sequence[str] = ()) -> DataTable:
    """Find a file's table. In a workbook, it is on the first tab with the most wanted headings."""
    names = set(map(folded, wanted))
    tables = []
    for grid in grids(path):
        if table := _table_in(path, grid, names):
            if names <= set(map(folded, table.headings)):
                return table
            tables.append(table)
    if not tables:
        raise TutorError(f"{path.name} needs a row of headings, with rows of numbers below it.")
    return max(tables, key=lambda table: len(names.intersection(map(folded, table.headings))))


def folded(text: str) -> str:
    """Reduce a heading or a category to what is compared: not its case, spacing or last period."""
    words = unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split()
    return " ".join(words).removesuffix(".")


def quoted(text: str) -> str:
    """Quote a user's text for a message, on one line and cut short if it is long."""
    return repr(text if len(text) <= 40 else f"{text[:39]}…")


def _is_empty(row: list[str]) -> bool:
    """Say whether a row has nothing in it, or only a comment."""
    return not "".join(row).strip() or bool(_COMMENT.match(row[0]))


def _table_in(path: Path, grid: Grid, wanted: set[str]) -> DataTable | None:
    numbered = enumerate(grid.rows(), 1)
    filled = ((number, row) for number, row in numbered if "".join(row).strip())
    top = {number: list(map(str.strip, row)) for number, row in islice(filled, _ROWS_SEARCHED)}
    ranks = {number: _heading_rank(row, wanted) for number, row in top.items()}
    if not ranks or max(ranks.values()) == (0, 0):
        return None
    heading_row = max(ranks, key=ranks.__getitem__)
    # A title with as many cells as the headings stands just above them.
    for number in (number for number in top if number > heading_row):
        if ranks[number] != ranks[heading_row]:
            break
        heading_row = number
    below = [cell for number, row in top.items() if number > heading_row for cell in row]
    if not any(map(is_number, below)):
        return None
    headings = tuple(" ".join(cell.split()) for cell in top[heading_row])
    return DataTable(path, grid, headings, heading_row, _usual_mark(grid, below))


def _heading_rank(row: list[str], wanted: set[str]) -> tuple[int, int]:
    """Rank a row as headings: by the wanted names in it, then by its words if it has no number."""
    cells = [cell for cell in row if cell]
    named = len(wanted.intersection(map(folded, cells)))
    if len(cells) < 2:
        return 0, 0
    words = 0 if any(map(is_number, cells)) else len(cells)
    return named, words


def _usual_mark(grid: Grid, cells: list[str]) -> DecimalMark | None:
    """Give the decimal mark that the first rows show, or else the one that the format implies.

    A workbook's numbers show nothing of how those that it keeps as text were written.
    """
    if grid.tab:
        return None
    shown = marks_shown(cells)
    if len(shown) == 1:
        return shown.pop()
    return "." if grid.separator == "," and not shown else None
