"""Blocks as the data that blocks.typ lays out."""

import re
from collections.abc import Iterable, Sequence

from srmtutor.formula.tree import Node
from srmtutor.model import blocks as model
from srmtutor.render.pdf.compiler import Data
from srmtutor.render.pdf.diagrams import draw_bars, draw_dendrogram, draw_partition, draw_tree
from srmtutor.render.pdf.math import math_data
from srmtutor.render.pdf.plot import draw_plot
from srmtutor.render.pdf.prose import prose

# In points. Two small figures fit side by side, as choices.
FIGURE_WIDTH = 340
SMALL_FIGURE_WIDTH = 195
_FORMULA = re.compile(r"[^\n^~$#]{1,70}")
_NUMBER = re.compile(r"[-+<]? ?[0-9][0-9.,e+-]*%?|[?∞]?")


def blocks_data(blocks: Iterable[model.Block], figure_width: int = FIGURE_WIDTH) -> list[Data]:
    return [_block(block, figure_width) for block in blocks]


def _block(block: model.Block, width: int) -> Data:
    match block:
        case model.Text():
            return {"kind": "text", "text": prose(block.text)}
        case model.Item():
            inside = blocks_data(block.blocks, width)
            return {"kind": "item", "marker": block.marker, "blocks": inside}
        case model.Equation():
            return {"kind": "equation", "sides": [math_data(side) for side in block.sides]}
        case model.Matrix():
            return _block(_as_equation(block), width)
        case model.Table():
            columns = [_column(cells) for cells in zip(*block.rows, strict=True)]
            return {"kind": "table", "across": block.across, "columns": columns}
        case model.Listing() if _is_formula(block.text):
            sides = (Node("name", side) for side in block.text.strip().split(" = "))
            return _block(model.Equation(tuple(sides)), width)
        case model.Listing():
            return {"kind": "listing", "text": block.text}
        case model.Plot():
            return draw_plot(block, width).data()
        case model.Bars():
            return draw_bars(block, width).data()
        case model.Tree():
            return draw_tree(block, width).data()
        case model.Partition():
            return draw_partition(block, width).data()
        case model.Dendrogram():
            return draw_dendrogram(block, width).data()


def _is_formula(listing: str) -> bool:
    """One line with mathematical characters in it is a displayed model, not code."""
    return not listing.isascii() and bool(_FORMULA.fullmatch(listing.strip()))


def _as_equation(matrix: model.Matrix) -> model.Equation:
    rows = (Node("list", args=tuple(Node("name", cell) for cell in row)) for row in matrix.rows)
    symbol = [Node("name", matrix.symbol)] * bool(matrix.symbol)
    return model.Equation((*symbol, Node("list", args=tuple(rows))))


def _column(cells: Sequence[str]) -> Data:
    numeric = all(map(_NUMBER.fullmatch, cells[1:]))
    return {"cells": [prose(cell) for cell in cells], "numeric": numeric}
