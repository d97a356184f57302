"""Numbers as spreadsheets write them, such as `$1,250.00`, `1.250,00 €`, `(40)` and `7%`."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np

from srmtutor.stats import Array

DecimalMark = Literal[".", ","]
MARKS: tuple[DecimalMark, ...] = (".", ",")

_MISSING = frozenset({"", ".", "?", "na", "n/a", "#n/a", "nan", "null"})
_CURRENCY = re.compile(r"\s*[$€£¥₹]\s*")
_NEGATIVE = re.compile(r"[-−]\s*(.+)|\((.+)\)|(.+)-")
_UNSIGNED = {
    mark: re.compile(
        rf"\+?(?P<whole>\d*|[1-9]\d{{0,2}}(?:[{thousands}\s'’]\d{{3}})+)"
        rf"(?:[{mark}](?P<fraction>\d*))?(?P<power>[eE][-+]?\d+)?\s*(?P<percent>%)?"
    )
    for mark, thousands in zip(MARKS, reversed(MARKS), strict=True)
}


def missing_in(cells: Sequence[str]) -> set[str]:
    """Give the spellings among stripped cells that stand for no value."""
    if _MISSING.isdisjoint(map(str.lower, cells)):
        return set()
    return {cell for cell in cells if cell.lower() in _MISSING}


def is_number(cell: str) -> bool:
    """Say whether a stripped cell is a number with either decimal mark."""
    return any(read_cell(cell, mark) is not None for mark in MARKS)


def read_cell(cell: str, mark: DecimalMark) -> float | None:
    """Read a stripped cell as a finite number with that decimal mark, or give None."""
    if "_" in cell or (mark == "," and "." in cell):
        return _read_formatted(cell, mark)
    try:
        value = float(cell.replace(mark, "."))
    except ValueError:
        return _read_formatted(cell, mark)
    return value if math.isfinite(value) else None


def _read_formatted(cell: str, mark: DecimalMark) -> float | None:
    text = _CURRENCY.sub("", cell, count=1)
    sign = ""
    if negative := _NEGATIVE.fullmatch(text):
        sign = "-"
        text = next(filter(None, negative.groups()))
    found = _UNSIGNED[mark].fullmatch(text)
    if not found or not (found["whole"] or found["fraction"]):
        return None
    whole = re.sub(r"\D", "", found["whole"])
    value = float(f"{sign}{whole}.{found['fraction'] or ''}{found['power'] or ''}")
    if not math.isfinite(value):
        return None
    return value / 100 if found["percent"] else value


def read_bare(cells: Sequence[str]) -> Array | None:
    """Read cells that are all finite numbers as a program writes them, or give None."""
    try:
        values = np.fromiter(map(float, cells), float, len(cells))
    except ValueError:
        return None
    return values if np.isfinite(values).all() and "_" not in "".join(cells) else None


def read_all(cells: Sequence[str], mark: DecimalMark) -> Array | None:
    """Read every cell with one decimal mark, or give None if any is not such a number."""
    values = []
    for cell in cells:
        value = read_cell(cell, mark)
        if value is None:
            return None
        values.append(value)
    return np.array(values)


def marks_shown(cells: Iterable[str]) -> set[DecimalMark]:
    """Give the decimal marks that some cell leaves in no doubt, as `2,5` does and `2,500` not."""
    shown: set[DecimalMark] = set()
    for cell in cells:
        fitting = [mark for mark in MARKS if read_cell(cell, mark) is not None]
        if len(fitting) == 1:
            shown.update(fitting)
    return shown
