"""What R prints for kmeans, dist and a table of two clusterings, as text for a `listing` block."""

import numpy as np

from srmtutor.rounding import plain
from srmtutor.stats import Array, Texts, UnfitError
from srmtutor.stats.labels import join
from srmtutor.stats.r_layout import laid_out, written_in_full

__all__ = ["r_cross_table", "r_dist", "r_kmeans"]


def _numbered(count: int) -> list[str]:
    return [str(number) for number in range(1, count + 1)]


def r_kmeans(names: Texts, sizes: Array, centers: Array, withinss: Array) -> str:
    """The sizes, means and sums of squares that R prints for kmeans, less the last line."""
    if centers.shape != (len(sizes), len(names)) or len(withinss) != len(sizes):
        raise UnfitError("each cluster needs a size, a sum of squares and a mean for each name")
    means = dict(zip(names.tolist(), map(written_in_full, centers.T), strict=True))
    sums = written_in_full(withinss)
    width = max(map(len, sums))
    lines = [
        f"K-means clustering with {len(sizes)} clusters of sizes {join(sizes, ', ')}",
        "",
        "Cluster means:",
        laid_out(_numbered(len(sizes)), means),
        "",
        "Within cluster sum of squares by cluster:",
        " ".join(["[1]", *(cell.rjust(width) for cell in sums)]),
    ]
    return "\n".join(lines)


def r_dist(table: Array) -> str:
    """The lower triangle of a table of dissimilarities, as R prints it for dist."""
    if np.ndim(table) != 2 or table.shape[0] != table.shape[1] or len(table) < 2:
        raise UnfitError("it needs a square table of at least two rows")
    cells = np.reshape(written_in_full(table.ravel()), table.shape)
    below = np.where(np.tri(len(table), k=-1, dtype=bool), cells, "")[1:, :-1]
    names = _numbered(len(table))
    columns = dict(zip(names[:-1], below.T.tolist(), strict=True))
    return "\n".join(line.rstrip() for line in laid_out(names[1:], columns).splitlines())


def r_cross_table(row_name: str, column_name: str, counts: Array) -> str:
    """What R's table() prints for two clusterings, from the count in each pair of clusters."""
    if np.ndim(counts) != 2:
        raise UnfitError("it needs a matrix of counts")
    rows = [[row_name, *_numbered(counts.shape[1])]]
    rows += [[str(number), *map(plain, row)] for number, row in enumerate(counts.tolist(), 1)]
    width = max(len(cell) for row in rows for cell in row[1:])
    lines = [
        " ".join([name.rjust(len(row_name)), *(cell.rjust(width) for cell in cells)])
        for name, *cells in rows
    ]
    return "\n".join([" " * len(row_name) + column_name, *lines])
