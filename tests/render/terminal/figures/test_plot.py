"""Plots, read back from their text as a learner would read them."""

import re
from itertools import pairwise

import numpy as np
import pytest

from srmtutor.model.blocks import Plot, Series
from srmtutor.render.terminal.figures import figure_lines

WIDTHS = (36, 55, 76)


def series(x, y, style="points", **more):
    return Series(tuple(map(float, x)), tuple(map(float, y)), style, **more)


class Drawing:
    def __init__(self, plot, width=76, height=None):
        self.lines = figure_lines(plot, width, height)
        assert all(len(line) <= width and line == line.rstrip() for line in self.lines)
        self.text = "\n".join(self.lines)
        self.floor = next(i for i, line in enumerate(self.lines) if re.match(r" *└", line))
        self.wall = self.lines[self.floor].index("└")
        self.rows = {
            float(line[: self.wall]): i
            for i, line in enumerate(self.lines[: self.floor])
            if line[self.wall : self.wall + 1] in ("┤", "┼")
        }
        self.columns = {
            float(word[0]): word.start() + len(word[0]) // 2
            for word in re.finditer(r"\S+", self.lines[self.floor + 1])
        }

    def find(self, pattern):
        """The row, first column and last column of each match inside the frame."""
        return [
            (row, match.start(), match.end() - 1)
            for row, line in enumerate(self.lines[: self.floor])
            if line[self.wall : self.wall + 1] in ("│", "┤", "┼")
            for match in re.finditer(pattern, line)
            if match.start() > self.wall
        ]

    def cells(self, pattern):
        return {(row, column) for row, column, _ in self.find(pattern)}

    def place(self, x, y):
        return along(self.rows, y), along(self.columns, x)

    def cell(self, x, y):
        return tuple(round(position) for position in self.place(x, y))


def along(ticks, value):
    (low, start), *_, (high, end) = sorted(ticks.items())
    return start + (value - low) * (end - start) / (high - low)


def scatter(rng, size):
    scale = 10.0 ** rng.uniform(-2, 4, 2)
    return (rng.normal(rng.normal() * 3, 1, size) * scale[axis] for axis in (0, 1))


@pytest.mark.parametrize("seed", range(60))
def test_every_point_is_where_the_ticks_say(seed):
    rng = np.random.default_rng(seed)
    x, y = scatter(rng, 40)
    drawing = Drawing(Plot("Fitted value", "Residual", (series(x, y),)), WIDTHS[seed % 3])
    assert drawing.cells("●") == {drawing.cell(a, b) for a, b in zip(x, y, strict=True)}
    for ticks in (drawing.rows, drawing.columns):
        assert all(along(ticks, value) == pytest.approx(at) for value, at in ticks.items())
        steps = {f"{b - a:.3e}"[:5] for a, b in pairwise(sorted(ticks))}
        assert steps in ({"1.000"}, {"2.000"}, {"2.500"}, {"5.000"})
    stubs = [i for i, character in enumerate(drawing.lines[drawing.floor]) if character == "┬"]
    assert stubs == list(drawing.columns.values())
    assert len(drawing.lines) <= 15
    assert drawing.text.count("Fitted value") == drawing.text.count("Residual") == 1


@pytest.mark.parametrize("count", range(2, 16))
def test_few_whole_numbers_all_have_ticks(count):
    degrees = range(1, count + 1)
    drawing = Drawing(Plot("Degree", "AIC", (series(degrees, np.sqrt(degrees), "connected"),)))
    assert list(drawing.columns) == list(degrees)
    assert {column for _, column in drawing.cells("●")} == set(drawing.columns.values())


def test_sixty_times_have_a_column_each_and_whole_ticks():
    y = np.random.default_rng(0).normal(100, 7, 60)
    drawing = Drawing(Plot("Time", "Claims", (series(range(1, 61), y, "connected"),)))
    assert len({column for _, column in drawing.cells("●")}) == 60
    assert all(tick.is_integer() for tick in drawing.columns)


def test_given_ticks_are_exact_and_data_beyond_them_is_kept():
    points = series([1, 14], [0.3, 1.1])
    drawing = Drawing(Plot("x", "y", (points,), x_ticks=(0, 3, 12), y_ticks=(0, 0.3, 0.9)))
    assert list(drawing.columns) == [0, 3, 12]
    assert along(drawing.columns, 3) == drawing.columns[3]
    assert along(drawing.rows, 0.3) == pytest.approx(drawing.rows[0.3])
    assert drawing.cells("●") == {drawing.cell(1, 0.3), drawing.cell(14, 1.1)}


@pytest.mark.parametrize("seed", range(60))
def test_each_name_appears_once_and_nearest_its_own_point(seed):
    rng = np.random.default_rng(seed)
    x, y = scatter(rng, 12)
    names = tuple(letter * rng.integers(1, 8) for letter in "ABCDEFGHIJKL")
    drawing = Drawing(Plot("x", "y", (series(x, y, names=names),)), WIDTHS[seed % 3])
    assert sorted(re.findall("[A-Z]+", drawing.text)) == list(names)
    cells = [drawing.cell(a, b) for a, b in zip(x, y, strict=True)]
    assert drawing.cells("[●a-z]") == set(cells)
    for name, cell in zip(names, cells, strict=True):
        group = rf"(?:[A-Z]+,\s)*{name}(?:,\s[A-Z]+)*"
        if found := drawing.find(group):
            ((row, first, last),) = found
            away = {c: np.hypot(2 * (c[0] - row), max(first - c[1], c[1] - last, 0)) for c in cells}
            assert all(away[other] > away[cell] for other in cells if other != cell)
        else:
            (letter,) = re.findall(rf"([a-z]) = {group}", drawing.text)
            assert drawing.cells(letter) == {cell}


@pytest.mark.parametrize("seed", range(40))
def test_points_keep_their_side_of_control_limits(seed):
    rng = np.random.default_rng(seed)
    y = rng.normal(100, 7, 60)
    chart = Plot("t", "y", (series(range(1, 61), y, "connected"),), levels=(87.3, 112.9))
    drawing = Drawing(chart)
    ((upper, _, _),), ((lower, _, _),) = drawing.find(r"112\.9"), drawing.find(r"87\.3")
    rows = np.array([row for row, _ in sorted(drawing.cells("●"), key=lambda cell: cell[1])])
    assert list(np.sign(upper - rows)) == list(np.sign(y - 112.9))
    assert list(np.sign(lower - rows)) == list(np.sign(y - 87.3))


def test_reference_lines_show_their_values_and_hide_no_point():
    points = series([0, 4.3, 10], [0, 6.2, 10])
    drawing = Drawing(Plot("x", "y", (points,), levels=(6.2,), marks=(4.3,)))
    row, column = drawing.cell(4.3, 6.2)
    assert (row, column) in drawing.cells("●")
    assert {r for r, _ in drawing.cells("╌")} == {r for r, _ in drawing.cells(r"6\.2")} == {row}
    assert {c for _, c in drawing.cells("╎")} == {column}
    assert [c for _, c in drawing.cells(r"4\.3")] == [column + 1]


def test_error_bars_end_at_their_values():
    x, y, error = (1, 2, 3), (8, 4, 5), (2, 3, 1)
    drawing = Drawing(Plot("Size", "Error", (series(x, y, "connected", error=error),)))
    assert drawing.cells("┬") == {drawing.cell(1, 10), drawing.cell(2, 7), drawing.cell(3, 6)}
    assert drawing.cells("┴") == {drawing.cell(1, 6), drawing.cell(2, 1), drawing.cell(3, 4)}


def test_spikes_run_from_zero_to_their_values():
    drawing = Drawing(Plot("Lag", "r", (series([1, 2], [0.6, -0.4], "spikes"),)))
    for lag, value in ((1, 0.6), (2, -0.4)):
        (row, column), zero = drawing.cell(lag, value), drawing.rows[0]
        assert (row, column) in drawing.cells("●")
        between = range(min(row, zero) + 1, max(row, zero))
        assert {drawing.lines[r][column] for r in between} == {"│"}


@pytest.mark.parametrize(("ends", "at"), [((2.0, 8.0), 10), ((0.0, 0.0), 0)])
def test_curves_are_labeled_at_the_end_where_they_are_apart(ends, at):
    curves = {"I": (4.0, ends[0]), "II": (10.0, ends[1])}
    lines = tuple(series([0, 10], y, "line", label=label) for label, y in curves.items())
    drawing = Drawing(Plot("x", "y", lines))
    for label, y in curves.items():
        ((row, first, last),) = drawing.find(rf"\b{label}\b")
        end_row, end_column = drawing.cell(at, y[at // 10])
        assert row == end_row
        assert min(abs(first - end_column), abs(last - end_column)) == 2


def test_curves_with_no_end_to_themselves_are_marked_as_in_the_legend():
    x = np.linspace(0, 1, 30)
    hill = np.sin(np.pi * x)
    lines = (series(x, hill, "line", label="Up"), series(x, -hill, "line", label="Down"))
    drawing = Drawing(Plot("x", "y", lines))
    assert "⠒⠒⠒⠒⠒ Up" in drawing.text
    (marker,) = re.findall("⠒(.)⠒ Down", drawing.text)
    assert len(drawing.cells(marker)) > 3
    assert all(row > drawing.rows[0] - 1 for row, _ in drawing.cells(marker))


def test_clusters_have_their_own_markers_and_an_overlap_is_shown():
    clusters = (series([0, 2], [0, 2], label="One"), series([4, 2], [4, 2], label="Two"))
    drawing = Drawing(Plot("x", "y", clusters))
    for label, at in (("One", 0), ("Two", 4), ("overlap", 2)):
        (marker,) = re.findall(rf"(\S) {label}", drawing.text)
        assert drawing.cells(re.escape(marker)) == {drawing.cell(at, at)}


@pytest.mark.parametrize("seed", range(30))
def test_a_square_plot_has_one_scale(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.normal(size=(2, 4)) * rng.uniform(0.3, 3, (2, 1))
    drawing = Drawing(Plot("x", "y", (series(x, y, "arrows"),), square=True), WIDTHS[seed % 3])
    (top, left), (bottom, right) = drawing.place(0, 1), drawing.place(1, 0)
    assert right - left == pytest.approx(2 * (bottom - top))
    assert drawing.cells("[►◄▲▼*]") == {drawing.cell(a, b) for a, b in zip(x, y, strict=True)}


@pytest.mark.parametrize("height", [9, 12, 20, 30])
def test_a_plot_uses_the_height_given(height):
    x, y = scatter(np.random.default_rng(height), 30)
    assert 0.7 * height < len(Drawing(Plot("x", "y", (series(x, y),)), 60, height).lines) <= height


@pytest.mark.parametrize("square", [False, True])
@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize(
    "values",
    [(0,), (3, 3), (1e300, -1e300), (1e-300, 3e-300), (1e6, 1e6 + 1), (1, 1 + 1e-12), (1, np.nan)],
)
def test_degenerate_data_is_still_drawn(values, width, square):
    label = "a very long label " * 6
    plot = Plot(label, label, (series(values, values, label=label),), square=square)
    drawing = Drawing(plot, width)
    assert drawing.cells("●")
    assert drawing.text.count("very") == 18


def test_extreme_values_are_shown_with_a_power_of_ten():
    drawing = Drawing(Plot("x", "Loss", (series([0, 1], [2e9, 8e9]),)))
    assert "Loss (× 1e9)" in drawing.text
    assert drawing.cells("●") == {drawing.cell(0, 2), drawing.cell(1, 8)}


def test_a_square_plot_of_very_unequal_ranges_is_drawn():
    drawing = Drawing(Plot("x", "y", (series([0, 300], [0.00099, 0.001]),), square=True))
    assert drawing.cells("●") == {drawing.cell(0, 0), drawing.cell(300, 0)}


def test_a_plot_of_close_levels_and_no_points_is_drawn():
    drawing = Drawing(Plot("x", "y", (), levels=(0.267, 0.288)))
    rows = {row for row, _ in drawing.cells("╌")}
    assert rows == {drawing.cell(0, level)[0] for level in (0.267, 0.288)}
