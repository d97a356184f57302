"""Reading a number, a list or a table as people type it, or paste it from a spreadsheet.

What could be read in two ways is refused, with a way to write it that cannot.
"""

import re
from collections.abc import Sequence

from srmtutor import TutorError
from srmtutor.checker.reading import read_number
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.values import MOST_CELLS
from srmtutor.rounding import as_decimal

Rows = list[list[float]]

_LONGEST_TEXT = 30 * MOST_CELLS
# Each stops at the first separator. If any would do, a row could match in several ways, and the
# time to refuse a table with one typo would double with each row.
_BRACKETED = re.compile(r"[\[{](.*)[\]}]|c?\(([^(),;\s]*[,;\s][^()]*)\)", re.DOTALL)
_ROW_IN_BRACKETS = r"[\[(]([^\[\](),;\s]*[,;\s][^\[\]()]*)[\])][,;\s]*"
_GROUPED = re.compile(r"\D*[1-9]\d{0,2}(,\d{3})+(\.\d*)?\D*")
_SURELY_GROUPED = re.compile(r"\.|\$|,\d{3},")
_IN_PARENTHESES = re.compile(r"\([$€£]?[\d.,]+\)")
_MISSING = ("na", "n/a", "nan", "null", "none")
_LEADING_ZERO = re.compile(r"0\d\d(\.\d*)?")
_LABEL = re.compile(r"""[^\s,;'"]+""")
_SPACED_SIGN = re.compile(r"[-+*/^(] | [+*/^)%]")


def read_rows(text: str, dimensions: int, *, whole: bool = False, percent: bool = False) -> Rows:
    """Read the rows of numbers in a text that is meant as one number (0), a list (1) or a table.

    A list comes back as it was laid out: in a row, a column or a block. Where the numbers must be
    `whole`, 1,200 can only be twelve hundred. Where they are in `percent`, 12.5% is 12.5.
    """
    if len(text) > _LONGEST_TEXT:
        raise TutorError(f"There may be at most {MOST_CELLS:,} numbers.")
    if not text.strip():
        raise TutorError("Type a number." if dimensions == 0 else "Type or paste some numbers.")
    lines = _lines(text, dimensions)
    if len(lines) > 1 and _is_heading(lines[0]):
        lines = lines[1:]
    alone = dimensions == 0 or (dimensions == 1 and len(lines) > 1)
    rows = [_cells(line, dimensions, may_be_one=alone) for line in lines]
    cells = [cell for row in rows for cell in row]
    if len(cells) > MOST_CELLS:
        raise TutorError(f"There may be at most {MOST_CELLS:,} numbers.")
    decimal_comma = _has_decimal_commas(cells, whole=whole)
    if len({len(row) for row in rows}) > 1:
        counts = " and ".join(map(str, sorted({len(row) for row in rows})))
        raise TutorError(f"The rows differ in length: they have {counts} numbers.")
    return [
        [_number(cell, decimal_comma=decimal_comma, percent=percent) for cell in row]
        for row in rows
    ]


def read_labels(text: str, labels: Sequence[str]) -> list[float]:
    """Read a list of labels, in any case, as positions from 1. A column may have a heading."""
    positions = {label.casefold(): float(position) for position, label in enumerate(labels, 1)}
    text = text[:_LONGEST_TEXT].strip()
    if found := _BRACKETED.fullmatch(text):
        text = found[1] or found[2] or ""
    lines = [_LABEL.findall(line) for line in text.splitlines()]
    if len(lines) > 1 and not any(cell.casefold() in positions for cell in lines[0]):
        lines = lines[1:]
    if not lines or not all(lines):
        raise TutorError(f"Type {' or '.join(labels)} for each item, and leave none empty.")
    cells = [cell for line in lines for cell in line]
    for cell in cells:
        if cell.casefold() not in positions:
            raise TutorError(f"{cell[:40]!r} is not {' or '.join(labels)}.")
    return [positions[cell.casefold()] for cell in cells]


def _lines(text: str, dimensions: int) -> list[str]:
    """Split the text into its rows. A line that ends in a comma goes on to the next."""
    text = re.sub(r", *\r?\n\s*", ", ", text.strip(" \r\n"))
    if (found := _BRACKETED.fullmatch(text)) and not _is_bracketed_rows(text):
        text = (found[1] or found[2] or "").strip() if dimensions or found[1] else text
    if dimensions and _is_bracketed_rows(text):
        return re.findall(_ROW_IN_BRACKETS, text)
    lines = [line.strip(" ;") for line in text.splitlines()]
    if dimensions == 2 and len(lines) == 1:
        return [row.strip() for row in lines[0].split(";")]
    if dimensions == 2:
        lines = [line for line in lines if line.strip()]
    return lines or [""]


def _is_bracketed_rows(text: str) -> bool:
    return re.fullmatch(f"(?:{_ROW_IN_BRACKETS}){{2,}}", text) is not None


def _is_heading(line: str) -> bool:
    """Whether a first line names the columns, as `x`, `Year 1` and `AIC` do."""
    cells = [cell.strip() for cell in re.split(r"[\t;,]", line)]
    return all(
        cell[:1].isalpha() and cell.lower() not in _MISSING and not _is_number(cell)
        for cell in cells
    )


def _cells(line: str, dimensions: int, *, may_be_one: bool) -> list[str]:
    """Split a line at the strongest separator in it: tabs, semicolons, commas or spaces."""
    for separator in "\t;":
        if separator in line:
            return [cell.strip() for cell in line.split(separator)]
    line = line.strip().rstrip(",")
    if re.search(r",\s", line):
        return _at_commas(line)
    spaced = len(line.split()) > 1 and not _SPACED_SIGN.search(line)
    if may_be_one and (dimensions == 0 or not spaced) and _is_number(line):
        return [line]
    if spaced and dimensions == 2 and "," in line:
        raise TutorError("Put commas between a row's numbers, and semicolons between the rows.")
    cells = line.split() if spaced else [cell.strip() for cell in line.split(",")]
    for cell in cells[1:]:
        if _LEADING_ZERO.fullmatch(cell):
            raise TutorError(
                f"{cell!r} looks like the end of a longer number. "
                "Leave out the marks between thousands, or put semicolons between the numbers."
            )
    return cells


def _at_commas(line: str) -> list[str]:
    """Split at each comma and space. A comma with no space may then group thousands."""
    cells = []
    for piece in re.split(r"\s*,\s+", line):
        if "," not in piece:
            cells.append(piece)
        elif _GROUPED.fullmatch(piece) and re.search(r"\.|\$|,0", line):
            cells.append(piece.replace(",", ""))
        elif not _is_number(piece):
            cells += piece.split(",")
        else:
            raise TutorError(
                f"{piece!r} could be one number or two. Put semicolons between the numbers, "
                "and leave out any commas between thousands."
            )
    return cells


def _has_decimal_commas(cells: Sequence[str], *, whole: bool) -> bool:
    """Whether the commas inside the cells are decimal points, rather than between thousands."""
    with_commas = [cell for cell in cells if "," in cell]
    decimal = next((cell for cell in with_commas if not _GROUPED.fullmatch(cell)), None)
    grouped = next(filter(_SURELY_GROUPED.search, cells), None)
    if decimal and grouped and "." in grouped and decimal != grouped:
        raise TutorError(f"{decimal!r} has a decimal comma, but {grouped!r} has a point. Use one.")
    if with_commas and not (decimal or grouped or whole):
        cell = with_commas[0]
        one, other = cell.replace(",", ""), cell.replace(",", ".")
        raise TutorError(f"{cell!r} could be {one} or {other}. Write it as one of those.")
    return decimal is not None


def _is_number(text: str) -> bool:
    try:
        read_number(text)
    except FormulaError:
        return False
    return True


def _number(cell: str, *, decimal_comma: bool, percent: bool) -> float:
    if not cell:
        raise TutorError("A number is missing: there is an empty cell or line among them.")
    if _IN_PARENTHESES.fullmatch(cell):
        raise TutorError(f"{cell!r} may be negative. Write it with its sign and no parentheses.")
    try:
        reading = read_number(cell, in_percent=percent)
    except FormulaError as error:
        raise TutorError(f"Cannot read {cell[:40]!r}. {error}.") from error
    value = reading.value
    if decimal_comma and reading.with_decimal_comma is not None:
        value = reading.with_decimal_comma
    # Scaling a percent leaves binary noise, which would show in the problem's code.
    return float(as_decimal(value)) if reading.percent else value
