"""What a block must be like for every medium to lay it out, and quickly."""

from collections.abc import Iterator, Sized

from srmtutor.model import blocks

MOST_ITEMS = 100
MOST_LEVELS = 12
MOST_POINTS = 3000
MOST_MARKS = 40
MOST_REGIONS = 12


class TooLargeError(ValueError):
    """A block has too many items to lay out."""


def check_limits(block: blocks.Block) -> None:
    """Raise ValueError, with the cause, if the block is too large or ill-formed to lay out."""
    match block:
        case blocks.Table() | blocks.Matrix():
            _count("rows", block.rows, MOST_ITEMS)
            _count("columns", block.rows[0], MOST_ITEMS)
        case blocks.Bars():
            _count("bars", block.values, MOST_ITEMS)
        case blocks.Plot():
            _count("series", block.series, MOST_MARKS)
            _count("points", [x for each in block.series for x in each.x], MOST_POINTS)
            names = [name for each in block.series for name in each.names if name]
            _count("named points", names, MOST_MARKS, fewest=0)
            for lines in (block.levels, block.marks, block.x_ticks, block.y_ticks):
                _count("levels, marks or ticks", lines, MOST_MARKS, fewest=0)
        case blocks.Tree():
            levels = list(_levels(block, 1))
            _count("nodes", levels, MOST_ITEMS)
            _count("levels", set(levels), MOST_LEVELS)
        case blocks.Partition():
            _count("regions", block.regions, MOST_REGIONS)
            if not all(each.left < each.right and each.bottom < each.top for each in block.regions):
                raise ValueError("a region's left must be below its right, and its bottom its top")
        case blocks.Dendrogram():
            _count("leaves", block.labels, MOST_MARKS)
            _check_fusions(block)


def _count(what: str, items: Sized, most: int, fewest: int = 1) -> None:
    if not fewest <= len(items) <= most:
        error = ValueError if len(items) < fewest else TooLargeError
        raise error(f"it may have from {fewest} to {most:,} {what}, not {len(items):,}")


def _levels(tree: blocks.Tree, level: int) -> Iterator[int]:
    """The level of each node."""
    yield level
    for child in tree.children:
        yield from _levels(child, level + 1)


def _check_fusions(dendrogram: blocks.Dendrogram) -> None:
    clusters = set(range(-len(dendrogram.labels), 0))
    for number, fusion in enumerate(dendrogram.fusions, 1):
        if len(clusters & {fusion.left, fusion.right}) != 2 or fusion.height < 0:
            raise ValueError(
                f"fusion {number} must join two labeled leaves or earlier fusions, "
                "at a height of 0 or more"
            )
        clusters ^= {fusion.left, fusion.right, number}
