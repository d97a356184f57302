"""The content of a question or a solution, free of layout. All text is plain, never markup."""

from typing import Literal

from msgspec import Struct

from srmtutor.formula.tree import Node


class _Block(Struct, frozen=True, tag=str.lower, tag_field="block", omit_defaults=True):
    pass


class Text(_Block, frozen=True):
    """A paragraph."""

    text: str


class Item(_Block, frozen=True):
    """Blocks that hang from a marker: a statement's numeral, a choice's letter, a step's number."""

    marker: str
    blocks: tuple["Block", ...]


class Equation(_Block, frozen=True):
    """Sides joined by equals signs."""

    sides: tuple[Node, ...]


class Math(_Block, frozen=True):
    """A displayed formula, in the part of LaTeX that `latex.reading` accepts."""

    latex: str


class Table(_Block, frozen=True):
    """Rows of cells. The first row is the heading, unless `across` makes it the first column."""

    rows: tuple[tuple[str, ...], ...]
    across: bool = False


class Matrix(_Block, frozen=True):
    """Cells in brackets, after `symbol =` if there is a symbol."""

    symbol: str
    rows: tuple[tuple[str, ...], ...]


class Listing(_Block, frozen=True):
    """Code or program output, whose lines and spaces are kept."""

    text: str


SeriesStyle = Literal["points", "line", "connected", "spikes", "arrows"]


class Series(Struct, frozen=True, omit_defaults=True):
    """One set of points on a plot.

    "line" is a bare curve, and "connected" marks its points too. "spikes" rise from y = 0 and
    "arrows" from the origin. `label` names the series, `names` each point, and `error` is the
    half-length of each point's error bar.
    """

    x: tuple[float, ...]
    y: tuple[float, ...]
    style: SeriesStyle = "points"
    label: str = ""
    names: tuple[str, ...] = ()
    error: tuple[float, ...] = ()


class Plot(_Block, frozen=True):
    """Series on two axes. `levels` are horizontal reference lines and `marks` vertical ones.

    Ticks are round numbers unless given, and the axes take in every tick. `square` gives both
    axes one scale, so that distances and angles can be judged.
    """

    x_label: str
    y_label: str
    series: tuple[Series, ...]
    levels: tuple[float, ...] = ()
    marks: tuple[float, ...] = ()
    x_ticks: tuple[float, ...] = ()
    y_ticks: tuple[float, ...] = ()
    square: bool = False


class Bars(_Block, frozen=True):
    """Horizontal bars, top to bottom, each ending in its caption if there are captions.

    The longest bar takes the full length, unless `full` is a larger value.
    """

    title: str
    labels: tuple[str, ...]
    values: tuple[float, ...]
    captions: tuple[str, ...] = ()
    full: float = 0.0


class Tree(_Block, frozen=True):
    """A node and all below it, left to right. `edge` labels the branch that leads to it."""

    label: str
    edge: str = ""
    children: tuple["Tree", ...] = ()


class Region(Struct, frozen=True):
    """One labeled rectangle of a partition."""

    left: float
    right: float
    bottom: float
    top: float
    label: str


class Partition(_Block, frozen=True):
    """Rectangles that tile the plot. Neighbors that share a label are shown as one region."""

    x_label: str
    y_label: str
    regions: tuple[Region, ...]


class Fusion(Struct, frozen=True):
    """Two clusters joined, as in R's hclust: -i is leaf i, and +j the result of fusion j."""

    left: int
    right: int
    height: float


class Dendrogram(_Block, frozen=True):
    """Fusions in the order made. `cut` is the height of a line across them."""

    labels: tuple[str, ...]
    fusions: tuple[Fusion, ...]
    cut: float | None = None


Figure = Plot | Bars | Tree | Partition | Dendrogram
Block = Text | Item | Equation | Math | Table | Matrix | Listing | Figure
