"""What a question or a step shows, as blocks."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from srmtutor.bank import content as specs
from srmtutor.bank.fields import Formula
from srmtutor.bank.schema import fields_in
from srmtutor.bank.source import BankError
from srmtutor.budget import spend
from srmtutor.formula.values import Value, described
from srmtutor.model import blocks
from srmtutor.problems.writeup.limits import MOST_ITEMS, MOST_LEVELS, TooLargeError, check_limits
from srmtutor.problems.writeup.math import math_block
from srmtutor.problems.writeup.prose import Writer
from srmtutor.problems.writeup.shortening import GAP, LONGEST_TABLE, shortened

_UNEQUAL = re.compile(r"zip\(\)|broadcast")
_LEFT_OUT = blocks.Text("(The figure is left out, since it would be too large to read.)")
_LARGEST_PLOTTED = 1e15
_NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"]


def build_blocks(content: Iterable[specs.BlockSpec], writer: Writer) -> tuple[blocks.Block, ...]:
    """Fill in each block with a draw's values, or say at which line it cannot be shown."""
    built: list[blocks.Block] = []
    for spec in content:
        try:
            for block in _blocks(spec, writer):
                shown = _fitted(block) if writer.own else block
                check_limits(shown)
                built.append(shown)
        except (ValueError, TypeError, LookupError) as error:
            if writer.own and isinstance(error, TooLargeError):
                built.append(_LEFT_OUT)
                continue
            kind = spec.__struct_fields__[0]
            cause = "its vectors differ in length" if _UNEQUAL.search(str(error)) else error
            raise BankError(
                next(fields_in(spec)).place, f"Cannot show this {kind}: {cause}"
            ) from error
    return tuple(built)


def _fitted(block: blocks.Block) -> blocks.Block:
    """The block, shortened if it is a long table or matrix."""
    if isinstance(block, blocks.Table | blocks.Matrix):
        rows = [tuple(shortened(row, LONGEST_TABLE, GAP)) for row in block.rows]
        return replace(block, rows=tuple(shortened(rows, LONGEST_TABLE, (GAP,) * len(rows[0]))))
    return block


def _blocks(spec: specs.BlockSpec, writer: Writer) -> Iterator[blocks.Block]:
    match spec:
        case specs.TextSpec():
            if text := " ".join(writer.prose(spec.text).split()):
                yield blocks.Text(text)
        case specs.ListingSpec():
            yield blocks.Listing(writer.prose(spec.listing))
        case specs.MathSpec():
            yield math_block(spec.math, writer)
        case specs.ItemsSpec():
            for position, text in enumerate(filter(None, map(writer.prose, spec.items))):
                yield blocks.Item(f"({_NUMERALS[position]})", (blocks.Text(text),))
        case specs.TableSpec():
            lines = [
                (writer.prose(head), *_texts(cells, writer)) for head, cells in spec.table.items()
            ]
            yield _table(lines, spec.across)
        case specs.RowsSpec():
            columns = zip(*(map(writer.prose, row) for row in spec.rows), strict=True)
            yield _table(list(columns), across=False)
        case specs.MatrixSpec():
            yield _matrix(spec, writer)
        case _:
            yield _figure(spec, writer)


def _table(lines: list[tuple[str, ...]], across: bool) -> blocks.Table:
    turned = tuple(zip(*lines, strict=True))
    return blocks.Table(tuple(lines) if across else turned, across)


def _matrix(spec: specs.MatrixSpec, writer: Writer) -> blocks.Block:
    cells = np.reshape(writer.texts(spec.matrix), np.shape(writer.value(spec.matrix)))
    rows = tuple(map(tuple, _as_rows(cells).tolist()))
    symbol = writer.prose(spec.symbol)
    if not spec.column_labels:
        return blocks.Matrix(symbol, rows)
    columns = list(zip(_texts(spec.column_labels, writer), *rows, strict=True))
    side = [(symbol, *_texts(spec.row_labels, writer))] if spec.row_labels else []
    return _table(side + columns, across=False)


def _figure(spec: specs.FigureSpec, writer: Writer) -> blocks.Figure:
    match spec:
        case specs.PlotSpec():
            return blocks.Plot(
                writer.prose(spec.x_label),
                writer.prose(spec.y_label),
                tuple(series for each in spec.plot for series in _series(each, writer)),
                levels=_numbers(spec.levels, writer),
                marks=_numbers(spec.marks, writer),
                x_ticks=_numbers(spec.x_ticks, writer),
                y_ticks=_numbers(spec.y_ticks, writer),
                square=spec.square,
            )
        case specs.BarsSpec():
            labels, values = _texts(spec.labels, writer), _numbers(spec.bars, writer)
            if len(labels) != len(values):
                raise ValueError("it needs a label for each bar")
            captions = _texts(spec.bars, writer) if spec.captions else ()
            return blocks.Bars(writer.prose(spec.title), labels, values, captions)
        case specs.TreeSpec():
            nodes = _records(spec.tree, writer, "parent", "edge", "label")
            parents = [parent for parent, _, _ in nodes]
            if parents.count(0) != 1 or not set(parents) <= set(range(len(nodes) + 1)):
                raise ValueError("one parent must be 0, and the rest positions of nodes")
            return _subtrees(nodes, parent=0, depth=0)[0]
        case specs.NestedTreeSpec():
            return _nested_tree(spec.tree, "", any(_numbers(spec.mirrored, writer)), writer)
        case specs.PartitionSpec():
            regions = _records(spec.partition, writer, "left", "right", "bottom", "top", "label")
            return blocks.Partition(
                writer.prose(spec.x_label),
                writer.prose(spec.y_label),
                tuple(blocks.Region(*region) for region in regions),
            )
        case specs.DendrogramSpec():
            fusions = _records(spec.dendrogram, writer, "left", "right", "height")
            if len(cuts := _numbers(spec.cut, writer)) > 1:
                raise ValueError("'cut' is one height")
            return blocks.Dendrogram(
                _texts(spec.labels, writer),
                tuple(blocks.Fusion(int(left), int(right), h) for left, right, h in fusions),
                cuts[0] if cuts else None,
            )


def _series(spec: specs.SeriesSpec, writer: Writer) -> Iterator[blocks.Series]:
    x, y = (_as_rows(_plotted(writer.value(each))).round(8) for each in (spec.x, spec.y))
    xs, ys = np.broadcast_arrays(x.T, y.T)
    spend(xs.size)
    labels = _texts(spec.labels, writer) or (writer.prose(spec.label),) * len(ys)
    names, error = _texts(spec.names, writer), _numbers(spec.error, writer)
    if {len(names), len(error)} - {0, len(y)}:
        raise ValueError("'names' and 'error' need one item for each point")
    for across, up, label in zip(xs.tolist(), ys.tolist(), labels, strict=True):
        yield blocks.Series(tuple(across), tuple(up), spec.style, label, names, error)


def _nested_tree(node: specs.NodeSpec, edge: str, mirrored: bool, writer: Writer) -> blocks.Tree:
    branches = reversed(node.branches) if mirrored else node.branches
    children = tuple(
        _nested_tree(below, writer.prose(label), mirrored, writer) for label, below in branches
    )
    return blocks.Tree(writer.prose(node.label), edge, children)


def _subtrees(nodes: list[tuple[Any, ...]], parent: int, depth: int) -> tuple[blocks.Tree, ...]:
    if depth > MOST_LEVELS:
        raise ValueError("it is too deep")
    return tuple(
        blocks.Tree(str(label), str(edge), _subtrees(nodes, position, depth + 1))
        for position, (above, edge, label) in enumerate(nodes, 1)
        if above == parent
    )


def _records(formula: Formula, writer: Writer, *fields: str) -> list[tuple[Any, ...]]:
    record = writer.value(formula)
    if not isinstance(record, dict) or set(fields) - set(record):
        raise ValueError(f"it needs a record with the fields {', '.join(fields)}")
    columns = [
        np.ravel(record[field]).astype(str)
        if field in ("edge", "label")
        else _plotted(record[field])
        for field in fields
    ]
    if columns[0].size > MOST_ITEMS:
        raise TooLargeError(f"it may have at most {MOST_ITEMS} items")
    return list(zip(*(each.ravel().tolist() for each in columns), strict=True))


def _texts(formula: Formula | None, writer: Writer) -> tuple[str, ...]:
    return tuple(writer.texts(formula)) if formula else ()


def _numbers(formula: Formula | None, writer: Writer) -> tuple[float, ...]:
    return tuple(_plotted(writer.value(formula)).ravel().tolist()) if formula else ()


def _plotted(value: Value) -> Value:
    array = np.asarray(value)
    if array.dtype.kind not in "fb":
        raise ValueError(f"it needs numbers, not {described(value)}")
    if np.abs(array).max(initial=0) > _LARGEST_PLOTTED:
        raise ValueError(f"a number may be at most {_LARGEST_PLOTTED:g} in size")
    return array.astype(float)


def _as_rows(array: Value) -> Value:
    """The array as a matrix, in which a vector is one column."""
    if not array.size:
        raise ValueError("a vector is empty")
    return array if array.ndim == 2 else array.reshape(-1, 1)
