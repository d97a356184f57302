"""A data file as rows of text, whether it is a workbook or separated values."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from srmtutor import TutorError

MOST_ROWS = 200_000
MOST_MEGABYTES = 50
# A title, the headings and a few empty rows come on top of the data.
_MOST_LINES = MOST_ROWS + 100
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
# What Excel writes as CSV UTF-8, as Unicode Text, and as plain CSV on Western Windows.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# If several fit, the first wins: in a file of semicolons, every row may have a decimal comma.
_SEPARATORS = "\t;,|"
_DATA_LINE = re.compile(f"(?=.*[0-9]).*[{_SEPARATORS}]")
_SAMPLE_LINES, _SAMPLE_CHARACTERS = 20, 5000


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
            tab = workbook.get_sheet_by_name(name)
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
    from charset_normalizer import from_bytes

    decoded = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if decoded is None:
        raise TutorError(f"{path.name} is not text that can be read. Save it as CSV UTF-8.")
    lines = io.StringIO(str(decoded), newline=None).readlines()
    if sum(1 for line in lines if line.strip(f" \n{_SEPARATORS}")) > _MOST_LINES:
        raise too_many_rows(path)
    separator = _separator(path, lines)

    def rows() -> Iterator[list[str]]:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        try:
            yield from reader
        except csv.Error as error:
            raise TutorError(f"Row {reader.line_num:,} cannot be read: {error}.") from error

    return Grid(rows, separator, decoded.encoding)


def _separator(path: Path, lines: list[str]) -> str:
    """Find the separator from rows in the middle of the file, clear of any title or footnote."""
    middle = lines[len(lines) // 2 :] if len(lines) > 2 * _SAMPLE_LINES else lines
    sample = [line for line in middle if _DATA_LINE.match(line, 0, _SAMPLE_CHARACTERS)]
    sample = sample[len(sample) // 3 :][:_SAMPLE_LINES]
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    try:
        return sniffer.sniff("".join(sample)[:_SAMPLE_CHARACTERS], _SEPARATORS).delimiter
    except csv.Error:
        raise TutorError(
            f"{path.name} has no table of numbers. It needs rows with the same columns, "
            "separated by commas, semicolons or tabs."
        ) from None
