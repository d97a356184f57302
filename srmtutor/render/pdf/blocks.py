"""Blocks as the data that blocks.typ lays out."""

import re
from collections.abc import Iterable, Sequence

from srmtutor.formula.tree import Node
from srmtutor.latex.reading import read_latex
from srmtutor.model import blocks as model
from srmtutor.render.layout.cells import is_number
from srmtutor.render.layout.equations import math_data
from srmtutor.render.layout.means import distinct_sides
from srmtutor.render.layout.typography import prose
from srmtutor.render.layout.vector.diagrams import (
    bars_scene,
    dendrogram_scene,
    partition_scene,
    tree_scene,
)
from srmtutor.render.layout.vector.plot import plot_scene
from srmtutor.render.pdf.compiler import Data
from srmtutor.render.pdf.scene import scene_data

# In points. Two small figures fit side by side, as choices.
FIGURE_WIDTH = 340
SMALL_FIGURE_WIDTH = 195
_FORMULA = re.compile(r"[^\n^~$#]{1,70}")


def blocks_data(blocks: Iterable[model.Block], figure_width: int = FIGURE_WIDTH) -> list[Data]:
    """Describe each block for Typst. Figures are laid out `figure_width` points wide."""
    return [_block(block, figure_width) for block in blocks]


def _block(block: model.Block, width: int) -> Data:
    match block:
        case model.Text():
            return {"kind": "text", "text": prose(block.text)}
        case model.Item():
            inside = blocks_data(block.blocks, width)
            return {"kind": "item", "marker": block.marker, "blocks": inside}
        case model.Equation():
            return {"kind": "equation", "sides": list(map(math_data, distinct_sides(block)))}
        case model.Math():
            return {"kind": "math", "latex": block.latex, "tree": read_latex(block.latex)}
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
            return scene_data(plot_scene(block, width))
        case model.Bars():
            return scene_data(bars_scene(block, width))
        case model.Tree():
            return scene_data(tree_scene(block, width))
        case model.Partition():
            return scene_data(partition_scene(block, width))
        case model.Dendrogram():
            return scene_data(dendrogram_scene(block, width))


def _is_formula(listing: str) -> bool:
    """Say whether a listing is a displayed model, not code: one line with mathematical signs."""
    return not listing.isascii() and bool(_FORMULA.fullmatch(listing.strip()))


def _as_equation(matrix: model.Matrix) -> model.Equation:
    rows = (Node("list", args=tuple(Node("name", cell) for cell in row)) for row in matrix.rows)
    cells = Node("list", args=tuple(rows))
    return model.Equation((Node("name", matrix.symbol), cells) if matrix.symbol else (cells,))


def _column(cells: Sequence[str]) -> Data:
    numeric = all(map(is_number, cells[1:]))
    return {"cells": [prose(cell) for cell in cells], "numeric": numeric}
