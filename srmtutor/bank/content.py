"""The schema of what a question or a step can show. An item's first key says which kind it is."""

from typing import Annotated

from msgspec import Meta, Struct

from srmtutor.bank.fields import Formula, Prose
from srmtutor.bank.math_field import Latex
from srmtutor.model.blocks import SeriesStyle


class Spec(Struct, frozen=True, forbid_unknown_fields=True):
    """A mapping in a bank file."""


class TextSpec(Spec, frozen=True):
    """A paragraph."""

    text: Prose


class ListingSpec(Spec, frozen=True):
    """Code or program output, whose lines and spaces are kept."""

    listing: Prose


class MathSpec(Spec, frozen=True):
    """A displayed formula."""

    math: Latex


class ItemsSpec(Spec, frozen=True):
    """A list marked (i), (ii) and so on."""

    items: Annotated[tuple[Prose, ...], Meta(min_length=1, max_length=12)]


class TableSpec(Spec, frozen=True):
    """Vectors under their headings or, `across`, beside them."""

    table: Annotated[dict[Prose, Formula], Meta(min_length=1)]
    across: bool = False


class RowsSpec(Spec, frozen=True):
    """A table written out cell by cell, heading first."""

    rows: Annotated[
        tuple[Annotated[tuple[Prose, ...], Meta(min_length=1)], ...], Meta(min_length=1)
    ]


class MatrixSpec(Spec, frozen=True):
    """A matrix in brackets or, with labels for its rows and columns, as a table."""

    matrix: Formula
    symbol: Prose | None = None
    row_labels: Formula | None = None
    column_labels: Formula | None = None


class SeriesSpec(Spec, frozen=True):
    """One series of a plot, or with a matrix `y`, one for each column, named by `labels`."""

    x: Formula
    y: Formula
    style: SeriesStyle = "points"
    label: Prose | None = None
    labels: Formula | None = None
    names: Formula | None = None
    error: Formula | None = None


class PlotSpec(Spec, frozen=True):
    """Series on two axes, with horizontal lines at `levels` and vertical ones at `marks`."""

    plot: Annotated[tuple[SeriesSpec, ...], Meta(min_length=1)]
    x_label: Prose
    y_label: Prose
    levels: Formula | None = None
    marks: Formula | None = None
    x_ticks: Formula | None = None
    y_ticks: Formula | None = None
    square: bool = False


class BarsSpec(Spec, frozen=True):
    """Labeled horizontal bars. With `captions`, each ends in its value."""

    bars: Formula
    labels: Formula
    title: Prose
    captions: bool = False


class TreeSpec(Spec, frozen=True):
    """A computed tree, as a record of each node's `parent` (0 for the root), `edge` and `label`."""

    tree: Formula


class NodeSpec(Spec, frozen=True):
    """A node of a tree that is written out, with each branch's label and the node below it."""

    label: Prose | None
    branches: tuple[tuple[Prose, "NodeSpec"], ...] = ()


class NestedTreeSpec(Spec, frozen=True):
    """A tree written out branch by branch. Where `mirrored` holds, left and right are swapped."""

    tree: NodeSpec
    mirrored: Formula | None = None


class PartitionSpec(Spec, frozen=True):
    """A partition, as a record of each region's `left`, `right`, `bottom`, `top` and `label`."""

    partition: Formula
    x_label: Prose
    y_label: Prose


class DendrogramSpec(Spec, frozen=True):
    """A dendrogram, as a record of each fusion's `left`, `right` and `height`."""

    dendrogram: Formula
    labels: Formula
    cut: Formula | None = None


FigureSpec = PlotSpec | BarsSpec | TreeSpec | NestedTreeSpec | PartitionSpec | DendrogramSpec
BlockSpec = (
    TextSpec | ListingSpec | MathSpec | ItemsSpec | TableSpec | RowsSpec | MatrixSpec | FigureSpec
)
