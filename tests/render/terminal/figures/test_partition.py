"""Partitions, read back by flooding the space between their borders."""

import re

import numpy as np
import pytest
from msgspec.structs import replace

from srmtutor.model.blocks import Partition, Region
from srmtutor.render.terminal.figures import figure_lines


def split(rng, count, stem):
    regions = [Region(0, 100, 0, 100, "")]
    while len(regions) < count:
        region = regions[index := rng.integers(len(regions))]
        low, high = ("left", "right") if rng.random() < 0.5 else ("bottom", "top")
        cut = round(rng.uniform(getattr(region, low), getattr(region, high)) * 2) / 2
        if getattr(region, low) < cut < getattr(region, high):
            regions[index : index + 1] = [replace(region, **{side: cut}) for side in (low, high)]
    return tuple(replace(region, label=f"{stem}{i}") for i, region in enumerate(regions))


def enclosure(lines, row, column):
    """The rows and columns of the borders round a cell."""
    cells = [(row, column)]
    for r, c in cells:
        for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if near not in cells and not "─" <= lines[near[0]][near[1]] <= "╿":
                cells.append(near)
    rows, columns = zip(*cells, strict=True)
    return min(columns) - 1, max(columns) + 1, max(rows) + 1, min(rows) - 1


@pytest.mark.parametrize("seed", range(90))
def test_each_label_lies_between_the_values_that_bound_its_region(seed):
    width = (36, 55, 76)[seed % 3]
    regions = split(np.random.default_rng(seed), 2 + seed % 7, "R" if seed % 2 else "Region_")
    lines = figure_lines(Partition("X", "Y", regions), width)
    assert all(len(line) <= width and line == line.rstrip() for line in lines)
    floor = max(row for row, line in enumerate(lines) if "─" in line)
    ys = {row: float(line.split()[0]) for row, line in enumerate(lines[: floor + 1]) if "─" in line}
    xs = {
        word.start() + len(word[0]) // 2: float(word[0])
        for line in lines[floor + 1 :]
        if "=" not in line
        for word in re.finditer(r"[\d.]+", line)
    }
    letters = {name: letter for letter, name in re.findall(r"(\w) = (\w+)", "\n".join(lines))}
    for region in regions:
        label = letters.get(region.label, region.label)
        ((row, column),) = [
            (row, match.start())
            for row, line in enumerate(lines[:floor])
            for match in re.finditer(rf"\b{label}\b", line)
        ]
        left, right, bottom, top = enclosure(lines, row, column)
        assert Region(xs[left], xs[right], ys[bottom], ys[top], region.label) == region


def test_neighbors_with_one_label_merge_into_an_l_shape():
    regions = (
        Region(0, 2, 0, 2, "A"),
        Region(2, 4, 0, 2, "A"),
        Region(4, 8, 0, 1, "A"),
        Region(4, 8, 1, 2, "B"),
    )
    assert figure_lines(Partition("X1", "X2", regions), 76) == [
        "X2",
        "2 ┬───────────────┬───────────────┐",
        "  │               │       B       │",
        "  │               │               │",
        "1 ┤       A       └───────────────┤",
        "  │                               │",
        "  │                               │",
        "0 ┼───────────────┬───────────────┤ X1",
        "  0               4               8",
    ]


def test_regions_that_share_a_label_but_no_border_are_each_labeled():
    regions = tuple(Region(i, i + 1, 0, 1, label) for i, label in enumerate("ABA"))
    assert re.findall("[AB]", "".join(figure_lines(Partition("x", "y", regions), 40))) == [*"ABA"]
