"""How R sets out numbers and tables, for the printouts. Formulas cannot call these."""

from srmtutor.rounding import plain
from srmtutor.stats import Array
from srmtutor.stats.labels import digits


def laid_out(names: list[str], columns: dict[str, list[str]]) -> str:
    """Lay out a table as R does: row names flush left, and each column flush right."""
    width = max(map(len, names))
    lines = [name.ljust(width) for name in ["", *names]]
    for heading, cells in columns.items():
        width = max(map(len, [heading, *cells]))
        pairs = zip(lines, [heading, *cells], strict=True)
        lines = [f"{line} {cell.rjust(width)}" for line, cell in pairs]
    return "\n".join(lines)


def written_in_full(values: Array) -> list[str]:
    """Write the numbers in full, each with as many decimals as the longest needs."""
    return [str(cell) for cell in digits(values, decimals_needed(values))]


def decimals_needed(values: Array) -> int:
    """Count the decimals of the number that has the most, when each is written plainly."""
    return max(len(plain(value).partition(".")[2]) for value in values.tolist())
