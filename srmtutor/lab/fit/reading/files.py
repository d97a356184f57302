"""A data file as rows of text, whether it is a workbook or separated values."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from srmtutor import TutorError

MOST_ROWS = 200_000
MOST_MEGABYTES = 50
# A title, the headings and a few empty rows come on top of the data.
_MOST_LINES = MOST_ROWS + 100
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
# What Excel writes as CSV UTF-8, as Unicode Text, and as plain CSV on Western Windows.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
# If several fit, the first wins: in a file of semicolons, every row may have a decimal comma.
_SEPARATORS = "\t;,|"
_BLANKS = f" \n{_SEPARATORS}"
_LINES_SEARCHED = 500
_SAMPLE_LINES = 20
_SAMPLE_CHARACTERS = 500


@dataclass(frozen=True)
class Grid:
    """The rows of a text file, or of one tab of a workbook. `rows` starts afresh at each call.

    Only a text file has a `separator` and an `encoding`, and only a workbook a `tab`.
    """

    rows: Callable[[], Iterator[list[str]]]
    separator: str = ""
    encoding: str = ""
    tab: str = ""


def grids(path: Path) -> Iterator[Grid]:
    """Read a file, and give its one grid or a grid for each of its tabs."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_MEGABYTES * 1_000_000 + 1)
    except OSError as error:
        raise TutorError(f"{path} cannot be read: {error.strerror}.") from error
    if len(content) > MOST_MEGABYTES * 1_000_000:
        raise TutorError(f"{path.name} is too large. The limit is {MOST_MEGABYTES} MB.")
    if path.suffix.lower() in _WORKBOOKS:
        yield from _tabs(path, content)
    else:
        yield _separated_values(path, content)


def too_many_rows(path: Path) -> TutorError:
    """Make the refusal of a file that is past the limit."""
    return TutorError(f"{path.name} has too many rows. The limit is {MOST_ROWS:,}.")


def _tabs(path: Path, content: bytes) -> Iterator[Grid]:
    from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

    def grid(tab: CalamineSheet) -> Grid:
        return Grid(lambda: (list(map(_as_text, row)) for row in tab.iter_rows()), tab=tab.name)

    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for name in workbook.sheet_names:
            tab = workbook.get_sheet_by_name(name, load_merged_cells=False)
            if tab.height > _MOST_LINES:
                raise too_many_rows(path)
            if tab.height:
                yield grid(tab)
    except CalamineError as error:
        raise TutorError(f"{path.name} cannot be read as a workbook: {error}.") from error


def _as_text(cell: object) -> str:
    """Write a workbook's cell as text, with every digit of a number and no idle `.0`."""
    if not isinstance(cell, float):
        return str(cell)
    text = repr(cell).removesuffix(".0")
    # With just three decimals, the point could be taken for a thousands separator.
    return f"{text}0" if text[-4:-3] == "." else text


def _separated_values(path: Path, content: bytes) -> Grid:
    from chardet import detect

    found = detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)
    encoding = found["encoding"]
    if encoding is None:
        raise TutorError(f"{path.name} is not text. Save it as CSV or as .xlsx.")

    def lines() -> Iterator[str]:
        return io.TextIOWrapper(io.BytesIO(content), encoding, errors="replace")

    filled = (line for line in lines() if line.strip(_BLANKS))
    top = list(islice(filled, _LINES_SEARCHED))
    if next(islice(filled, _MOST_LINES - len(top), None), None):
        raise too_many_rows(path)
    separator = _separator(path, top)

    def rows() -> Iterator[list[str]]:
        reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True)
        try:
            yield from reader
        except csv.Error as error:
            raise TutorError(f"Row {reader.line_num:,} cannot be read: {error}.") from error

    return Grid(rows, separator, encoding.lower())


def _separator(path: Path, lines: list[str]) -> str:
    """Find the separator that most rows show, so that a title or a short row cannot mislead."""
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    votes: Counter[str] = Counter()
    for line in lines[:: max(len(lines) // _SAMPLE_LINES, 1)]:
        with suppress(csv.Error):
            votes[sniffer.sniff(line[:_SAMPLE_CHARACTERS], _SEPARATORS).delimiter] += 1
    if not votes:
        raise TutorError(
            f"{path.name} has no table of numbers. It needs rows with the same columns, "
            "separated by commas, semicolons or tabs."
        )
    return max(votes, key=votes.__getitem__)
