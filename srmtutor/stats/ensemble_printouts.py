"""The importance tables of R's randomForest and gbm, as text for a `listing` block."""

from srmtutor.rounding import plain
from srmtutor.stats import Array, Texts
from srmtutor.stats.labels import digits

__all__ = ["r_forest_importance", "r_gbm_summary"]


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
    decimals = max(len(plain(value).partition(".")[2]) for value in values.tolist())
    return [str(cell) for cell in digits(values, decimals)]


def r_forest_importance(names: Texts, permutation: Array, purity: Array) -> str:
    """What importance() prints for a regression forest."""
    return laid_out(
        names.tolist(),
        {"%IncMSE": written_in_full(permutation), "IncNodePurity": written_in_full(purity)},
    )


def r_gbm_summary(names: Texts, influence: Array, blank: str = "") -> str:
    """What summary() prints for gbm, largest first, with a question mark for the name `blank`."""
    order = (-influence).argsort(kind="stable")
    listed = names[order].tolist()
    pairs = zip(listed, written_in_full(influence[order]), strict=True)
    cells = ["?" if name == blank else cell for name, cell in pairs]
    return laid_out(listed, {"var": listed, "rel.inf": cells})
