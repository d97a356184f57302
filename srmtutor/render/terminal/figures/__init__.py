"""Figures as plain terminal text."""

from srmtutor.model.blocks import Bars, Dendrogram, Figure, Partition, Plot, Tree
from srmtutor.render.terminal.figures.bars import bars_lines
from srmtutor.render.terminal.figures.dendrogram import dendrogram_lines
from srmtutor.render.terminal.figures.partition import partition_lines
from srmtutor.render.terminal.figures.plot import plot_lines
from srmtutor.render.terminal.figures.tree import tree_lines

WIDEST = 90


def figure_lines(figure: Figure, width: int, height: int | None = None) -> list[str]:
    """Lay a figure out in `width` cells. It outgrows `height` rather than lose a label."""
    width = min(width, WIDEST)
    match figure:
        case Plot():
            return plot_lines(figure, width, height)
        case Bars():
            return bars_lines(figure, width)
        case Tree():
            return tree_lines(figure, width)
        case Partition():
            return partition_lines(figure, width, height)
        case Dendrogram():
            return dendrogram_lines(figure, width, height)
