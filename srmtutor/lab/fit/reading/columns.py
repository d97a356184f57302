"""The response and the predictors, as numbers or categories, on the rows that have them all."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from srmtutor import TutorError
from srmtutor.lab.fit.reading.numbers import (
    MARKS,
    DecimalMark,
    is_number,
    missing_in,
    read_all,
    read_bare,
    read_cell,
)
from srmtutor.lab.fit.reading.tables import Cells, DataTable, folded, quoted
from srmtutor.rounding import plain
from srmtutor.stats import Array

MOST_PREDICTORS = 12
MOST_LEVELS = 50
FEWEST_ROWS = 3
# Within these sizes, no sum of squares can overflow or vanish.
SMALLEST, LARGEST = 1e-30, 1e30
_SUMMARY = re.compile(r"(grand )?(total|sum|average|mean)s?:?")
_WITH_UNIT = re.compile(r"[-+]?\d[\d.,]*\s*([^\W\d]+)")


@dataclass(frozen=True)
class Column:
    """A heading and its values. With `levels` it is categorical, and each value is a position.

    `as_saved` says whether the file spells each value just so, with no sign or change of case.
    """

    name: str
    values: Array
    levels: tuple[str, ...] = ()
    as_saved: bool = True


@dataclass(frozen=True)
class Data:
    """The complete rows of a table. `dropped` counts those left out for a missing value.

    `missing_spellings` and `is_tidy` tell how another program would have to read the file.
    """

    table: DataTable
    response: Column
    predictors: tuple[Column, ...]
    dropped: int
    missing_spellings: tuple[str, ...]
    is_tidy: bool

    @property
    def n(self) -> int:
        return len(self.response.values)


def read_data(table: DataTable, response: str, predictors: Sequence[str]) -> Data:
    """Read the named columns, or raise a TutorError that names the column at fault."""
    positions = _positions(table, response, predictors)
    names = [table.headings[position] for position in positions]
    cells = table.cells(positions)
    missing = list(map(missing_in, cells.columns))
    complete = _complete_rows(names, cells, missing)
    rows = list(compress(cells.row_numbers, complete))
    columns = [
        _column(name, list(compress(column, complete)), rows, table.mark)
        for name, column in zip(names, cells.columns, strict=True)
    ]
    if columns[0].levels:
        raise TutorError(
            f"The response, {quoted(names[0])}, holds text such as "
            f"{quoted(columns[0].levels[0])}. Least squares needs a number in every row."
        )
    if complete[-1] and _ends_in_a_summary(columns, cells.last_row):
        raise TutorError(f"Row {rows[-1]:,} is a total or an average of the rows above. Delete it.")
    spellings = tuple(sorted(set().union(*missing)))
    dropped = complete.count(False)
    return Data(table, columns[0], tuple(columns[1:]), dropped, spellings, cells.is_tidy)


def _positions(table: DataTable, response: str, predictors: Sequence[str]) -> list[int]:
    if not 1 <= len(predictors) <= MOST_PREDICTORS:
        raise TutorError(f"Choose from 1 to {MOST_PREDICTORS} predictors, not {len(predictors)}.")
    positions = [table.position_of(name) for name in (response, *predictors)]
    for position in positions:
        if positions.count(position) > 1:
            raise TutorError(
                f"Column {quoted(table.headings[position])} is named twice. A column is either "
                "the response or one predictor."
            )
    return positions


def _complete_rows(names: list[str], cells: Cells, missing: list[set[str]]) -> list[bool]:
    """Say which rows have a value in every column, and refuse if too few do."""
    lacking = np.zeros((len(names), len(cells.row_numbers)), dtype=bool)
    for flags, column, spellings in zip(lacking, cells.columns, missing, strict=True):
        if spellings:
            flags[:] = [cell in spellings for cell in column]
    complete: list[bool] = np.logical_not(lacking.any(axis=0)).tolist()
    if (count := complete.count(True)) < FEWEST_ROWS:
        cause = f"There are too few rows: a fit needs {FEWEST_ROWS}, and {count} can be used."
        if count < len(complete):
            gaps = np.count_nonzero(lacking, axis=1)
            cause += f" Column {quoted(names[gaps.argmax()])} has no value in {gaps.max():,}."
        raise TutorError(cause)
    return complete


def _column(name: str, cells: list[str], rows: list[int], usual: DecimalMark | None) -> Column:
    bare = read_bare(cells)
    by_point = read_all(cells, ".") if bare is None else bare
    numbers = _numbers(name, cells, rows, by_point, usual)
    if numbers is None:
        _check_is_categorical(name, cells, rows)
        column = _categorical(name, cells)
    else:
        _check_amounts(name, cells, rows, numbers)
        column = Column(name, numbers, as_saved=numbers is bare)
    if np.ptp(column.values) <= 1e-14 * abs(column.values[0]):
        raise TutorError(
            f"Column {quoted(name)} is constant: it is {quoted(cells[0])} in every row used. "
            "A fit needs it to vary."
        )
    return column


def _numbers(
    name: str, cells: list[str], rows: list[int], by_point: Array | None, usual: DecimalMark | None
) -> Array | None:
    """Choose between a column's readings with each decimal mark. Give None if it has neither."""
    if by_point is not None and (usual == "." or not re.search("[.,]", "".join(cells))):
        return by_point
    by_comma = read_all(cells, ",")
    if by_comma is None:
        return by_point
    if by_point is None or usual == "," or np.array_equal(by_point, by_comma):
        return by_comma
    at = int(np.argmax(by_point != by_comma))
    if re.search("[$£].*,", cells[at]):
        return by_point
    raise TutorError(
        f"Column {quoted(name)} is ambiguous: {quoted(cells[at])} in row {rows[at]:,} could be "
        f"{plain(by_point[at])} or {plain(by_comma[at])}. Save it with no thousands separators, "
        "or with four decimals."
    )


def _check_amounts(name: str, cells: list[str], rows: list[int], values: Array) -> None:
    """Refuse numbers that are in mixed units, or of an extreme size."""
    text = "".join(cells)
    if 0 < text.count("%") < len(cells):
        at = next(at for at, cell in enumerate(cells) if "%" not in cell)
        raise TutorError(
            f"Column {quoted(name)} is ambiguous: some values are percentages, and "
            f"{quoted(cells[at])} in row {rows[at]:,} is not. Write them all one way."
        )
    if len(currencies := sorted(sign for sign in "$€£¥₹" if sign in text)) > 1:
        raise TutorError(f"Column {quoted(name)} mixes {' and '.join(currencies)}. Use one.")
    at = int(abs(values).argmax())
    if values[at] and not SMALLEST <= abs(values[at]) <= LARGEST:
        raise TutorError(
            f"Column {quoted(name)} has {quoted(cells[at])} in row {rows[at]:,}. Change its units, "
            f"so that its largest value is from {SMALLEST:g} to {LARGEST:g} in size."
        )


def _check_is_categorical(name: str, cells: list[str], rows: list[int]) -> None:
    """Refuse a column that is mostly numbers, or is all amounts of one unit."""
    counts = Counter(cells)
    words = [cell for cell in counts if not is_number(cell)]
    if not words:
        comma, point = (
            next(at for at, cell in enumerate(cells) if read_cell(cell, mark) is None)
            for mark in MARKS
        )
        raise TutorError(
            f"Column {quoted(name)} mixes decimal marks: it has {quoted(cells[point])} in row "
            f"{rows[point]:,} and {quoted(cells[comma])} in row {rows[comma]:,}. Use one."
        )
    units = {found[1] if (found := _WITH_UNIT.fullmatch(word)) else "" for word in words}
    mostly_numbers = 2 * sum(counts[word] for word in words) <= len(cells)
    if mostly_numbers or (len(units) == 1 and "" not in units):
        row = rows[cells.index(words[0])]
        raise TutorError(
            f"Column {quoted(name)} has text among its numbers: {quoted(words[0])} in row "
            f"{row:,}. Make it a plain number, or empty the cell to leave its row out."
        )


def _categorical(name: str, cells: list[str]) -> Column:
    """Number the categories in alphabetical order, each spelled as it first appears."""
    keys = {cell: folded(cell) for cell in dict.fromkeys(cells)}
    spellings = {key: cell for cell, key in reversed(keys.items())}
    if len(spellings) > MOST_LEVELS:
        raise TutorError(
            f"Column {quoted(name)} holds text, such as {quoted(cells[0])}, with "
            f"{len(spellings):,} different values. A categorical predictor may have {MOST_LEVELS}."
        )
    order = {key: position for position, key in enumerate(sorted(spellings))}
    positions = {cell: order[key] for cell, key in keys.items()}
    values = np.fromiter(map(positions.__getitem__, cells), float, len(cells))
    levels = tuple(unicodedata.normalize("NFC", " ".join(spellings[key].split())) for key in order)
    return Column(name, values, levels, as_saved=set(levels) == keys.keys())


def _ends_in_a_summary(columns: list[Column], last_row: list[str]) -> bool:
    """Say whether the last row sums the others in every column, or is labeled and sums up one."""
    numeric = [column.values for column in columns if not column.levels]
    sums = [np.isclose(each[-1], each[:-1].sum(), rtol=1e-4, atol=0) for each in numeric]
    if any(_SUMMARY.fullmatch(folded(cell)) for cell in last_row):
        means = [np.isclose(each[-1], each[:-1].mean(), rtol=1e-2, atol=0) for each in numeric]
        return any(sums) or all(means)
    return len(numeric) > 1 and len(numeric[0]) > 5 and all(sums)
