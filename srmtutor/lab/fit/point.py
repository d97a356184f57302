"""The point at which to predict, as a learner types it: `5`, or `age=40; region=North`."""

import re
from collections.abc import Sequence

from srmtutor import TutorError
from srmtutor.lab.fit.reading.columns import LARGEST, Column, Data
from srmtutor.lab.fit.reading.numbers import read_cell
from srmtutor.lab.fit.reading.tables import folded, quoted
from srmtutor.rounding import plain

# Each predictor's value by its name. That of a categorical one is the position of its level.
Point = dict[str, float]

_BEFORE_A_NAME = re.compile(r",(?=[^,=]*=)")


def read_point(data: Data, typed: Sequence[str]) -> Point:
    """Read values that are named, or else one for every predictor in order."""
    pieces = [piece for text in typed for piece in text.split(";") if piece.strip()]
    if all("=" in piece for piece in pieces):
        pairs = [_named(data, each) for piece in pieces for each in _BEFORE_A_NAME.split(piece)]
    else:
        if len(pieces) == 1 and len(data.predictors) > 1:
            pieces = pieces[0].split(",")
        if len(pieces) != len(data.predictors):
            raise TutorError(f"Give one value for each predictor, as in {example(data)}.")
        pairs = list(zip(data.predictors, pieces, strict=True))
    point = {column.name: _value(data, column, text.strip()) for column, text in pairs}
    if len(point) < len(pairs):
        raise TutorError("The point names one predictor twice.")
    return point


def example(data: Data) -> str:
    """Write the first row's predictors as they would be typed."""
    return "; ".join(f"{each.name}={shown(each, each.values[0])}" for each in data.predictors)


def shown(column: Column, value: float) -> str:
    """Write a predictor's value: its level, or its number."""
    return column.levels[int(value)] if column.levels else f"{value:.12g}"


def _named(data: Data, piece: str) -> tuple[Column, str]:
    name, _, text = (part.strip() for part in piece.partition("="))
    exact = [each for each in data.predictors if each.name == name]
    alike = [each for each in data.predictors if folded(each.name) == folded(name)]
    if not alike:
        raise TutorError(f"{quoted(name)} is not a predictor. Write the point as {example(data)}.")
    return (exact or alike)[0], text


def _value(data: Data, column: Column, text: str) -> float:
    if column.levels:
        levels = list(map(folded, column.levels))
        if folded(text) not in levels:
            raise TutorError(
                f"Column {quoted(column.name)} has no level {quoted(text)}. It has "
                f"{', '.join(map(quoted, column.levels))}."
            )
        return levels.index(folded(text))
    readings = [read_cell(text, "."), read_cell(text, ",")]
    values = [value for value in readings if value is not None and abs(value) <= LARGEST]
    if not values:
        raise TutorError(f"{quoted(column.name)} needs a number, and {quoted(text)} is not one.")
    in_doubt = data.table.mark == "," or ("," in text and data.table.mark is None)
    if in_doubt and len(set(values)) > 1:
        raise TutorError(
            f"{quoted(text)} could be {plain(values[0])} or {plain(values[1])}. Write it with no "
            "thousands separator, or with a fourth decimal."
        )
    return values[0]
