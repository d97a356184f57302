"""A plot's series, from the arrays that the lab computes."""

from srmtutor.model.blocks import Series, SeriesStyle
from srmtutor.stats import Array


def series(x: Array, y: Array, style: SeriesStyle = "line", label: str = "") -> Series:
    """Make a series of the points (x, y)."""
    return Series(tuple(x.tolist()), tuple(y.tolist()), style, label)
