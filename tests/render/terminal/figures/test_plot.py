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


class Shown:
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
    shown = Shown(Plot("Fitted value", "Residual", (series(x, y),)), WIDTHS[seed % 3])
    assert shown.cells("●") == {shown.cell(a, b) for a, b in zip(x, y, strict=True)}
    for ticks in (shown.rows, shown.columns):
        assert all(along(ticks, value) == pytest.approx(at) for value, at in ticks.items())
        steps = {f"{b - a:.3e}"[:5] for a, b in pairwise(sorted(ticks))}
        assert steps in ({"1.000"}, {"2.000"}, {"2.500"}, {"5.000"})
    stubs = [i for i, character in enumerate(shown.lines[shown.floor]) if character == "┬"]
    assert stubs == list(shown.columns.values())
    assert len(shown.lines) <= 15
    assert shown.text.count("Fitted value") == shown.text.count("Residual") == 1


@pytest.mark.parametrize("count", range(2, 16))
def test_few_whole_numbers_all_have_ticks(count):
    degrees = range(1, count + 1)
    shown = Shown(Plot("Degree", "AIC", (series(degrees, np.sqrt(degrees), "connected"),)))
    assert list(shown.columns) == list(degrees)
    assert {column for _, column in shown.cells("●")} == set(shown.columns.values())


def test_sixty_times_have_a_column_each_and_whole_ticks():
    y = np.random.default_rng(0).normal(100, 7, 60)
    shown = Shown(Plot("Time", "Claims", (series(range(1, 61), y, "connected"),)))
    assert len({column for _, column in shown.cells("●")}) == 60
    assert all(tick.is_integer() for tick in shown.columns)


def test_given_ticks_are_exact_and_data_beyond_them_is_kept():
    points = series([1, 14], [0.3, 1.1])
    shown = Shown(Plot("x", "y", (points,), x_ticks=(0, 3, 12), y_ticks=(0, 0.3, 0.9)))
    assert list(shown.columns) == [0, 3, 12]
    assert along(shown.columns, 3) == shown.columns[3]
    assert along(shown.rows, 0.3) == pytest.approx(shown.rows[0.3])
    assert shown.cells("●") == {shown.cell(1, 0.3), shown.cell(14, 1.1)}


@pytest.mark.parametrize("seed", range(60))
def test_each_name_appears_once_and_nearest_its_own_point(seed):
    rng = np.random.default_rng(seed)
    x, y = scatter(rng, 12)
    names = tuple(letter * rng.integers(1, 8) for letter in "ABCDEFGHIJKL")
    shown = Shown(Plot("x", "y", (series(x, y, names=names),)), WIDTHS[seed % 3])
    assert sorted(re.findall("[A-Z]+", shown.text)) == list(names)
    cells = [shown.cell(a, b) for a, b in zip(x, y, strict=True)]
    assert shown.cells("[●a-z]") == set(cells)
    for name, cell in zip(names, cells, strict=True):
        group = rf"(?:[A-Z]+,\s)*{name}(?:,\s[A-Z]+)*"
        if found := shown.find(group):
            ((row, first, last),) = found
            away = {c: np.hypot(2 * (c[0] - row), max(first - c[1], c[1] - last, 0)) for c in cells}
            assert all(away[other] > away[cell] for other in cells if other != cell)
        else:
            (letter,) = re.findall(rf"([a-z]) = {group}", shown.text)
            assert shown.cells(letter) == {cell}


@pytest.mark.parametrize("seed", range(40))
def test_points_keep_their_side_of_control_limits(seed):
    rng = np.random.default_rng(seed)
    y = rng.normal(100, 7, 60)
    chart = Plot("t", "y", (series(range(1, 61), y, "connected"),), levels=(87.3, 112.9))
    shown = Shown(chart)
    ((upper, _, _),), ((lower, _, _),) = shown.find(r"112\.9"), shown.find(r"87\.3")
    rows = np.array([row for row, _ in sorted(shown.cells("●"), key=lambda cell: cell[1])])
    assert list(np.sign(upper - rows)) == list(np.sign(y - 112.9))
    assert list(np.sign(lower - rows)) == list(np.sign(y - 87.3))


def test_reference_lines_show_their_values_and_hide_no_point():
    points = series([0, 4.3, 10], [0, 6.2, 10])
    shown = Shown(Plot("x", "y", (points,), levels=(6.2,), marks=(4.3,)))
    row, column = shown.cell(4.3, 6.2)
    assert (row, column) in shown.cells("●")
    assert {r for r, _ in shown.cells("╌")} == {r for r, _ in shown.cells(r"6\.2")} == {row}
    assert {c for _, c in shown.cells("╎")} == {column}
    assert [c for _, c in shown.cells(r"4\.3")] == [column + 1]


def test_error_bars_end_at_their_values():
    x, y, error = (1, 2, 3), (8, 4, 5), (2, 3, 1)
    shown = Shown(Plot("Size", "Error", (series(x, y, "connected", error=error),)))
    assert shown.cells("┬") == {shown.cell(1, 10), shown.cell(2, 7), shown.cell(3, 6)}
    assert shown.cells("┴") == {shown.cell(1, 6), shown.cell(2, 1), shown.cell(3, 4)}


def test_spikes_run_from_zero_to_their_values():
    shown = Shown(Plot("Lag", "r", (series([1, 2], [0.6, -0.4], "spikes"),)))
    for lag, value in ((1, 0.6), (2, -0.4)):
        (row, column), zero = shown.cell(lag, value), shown.rows[0]
        assert (row, column) in shown.cells("●")
        between = range(min(row, zero) + 1, max(row, zero))
        assert {shown.lines[r][column] for r in between} == {"│"}


@pytest.mark.parametrize(("ends", "at"), [((2.0, 8.0), 10), ((0.0, 0.0), 0)])
def test_curves_are_labeled_at_the_end_where_they_are_apart(ends, at):
    curves = {"I": (4.0, ends[0]), "II": (10.0, ends[1])}
    lines = tuple(series([0, 10], y, "line", label=label) for label, y in curves.items())
    shown = Shown(Plot("x", "y", lines))
    for label, y in curves.items():
        ((row, first, last),) = shown.find(rf"\b{label}\b")
        end_row, end_column = shown.cell(at, y[at // 10])
        assert row == end_row
        assert min(abs(first - end_column), abs(last - end_column)) == 2


def test_curves_with_no_end_to_themselves_are_marked_as_in_the_legend():
    x = np.linspace(0, 1, 30)
    hill = np.sin(np.pi * x)
    lines = (series(x, hill, "line", label="Up"), series(x, -hill, "line", label="Down"))
    shown = Shown(Plot("x", "y", lines))
    assert "⠒⠒⠒⠒⠒ Up" in shown.text
    (marker,) = re.findall("⠒(.)⠒ Down", shown.text)
    assert len(shown.cells(marker)) > 3
    assert all(row > shown.rows[0] - 1 for row, _ in shown.cells(marker))


def test_clusters_have_their_own_markers_and_an_overlap_is_shown():
    clusters = (series([0, 2], [0, 2], label="One"), series([4, 2], [4, 2], label="Two"))
    shown = Shown(Plot("x", "y", clusters))
    for label, at in (("One", 0), ("Two", 4), ("overlap", 2)):
        (marker,) = re.findall(rf"(\S) {label}", shown.text)
        assert shown.cells(re.escape(marker)) == {shown.cell(at, at)}


@pytest.mark.parametrize("seed", range(30))
def test_a_square_plot_has_one_scale(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.normal(size=(2, 4)) * rng.uniform(0.3, 3, (2, 1))
    shown = Shown(Plot("x", "y", (series(x, y, "arrows"),), square=True), WIDTHS[seed % 3])
    (top, left), (bottom, right) = shown.place(0, 1), shown.place(1, 0)
    assert right - left == pytest.approx(2 * (bottom - top))
    assert shown.cells("[►◄▲▼*]") == {shown.cell(a, b) for a, b in zip(x, y, strict=True)}


@pytest.mark.parametrize("height", [9, 12, 20, 30])
def test_a_plot_uses_the_height_given(height):
    x, y = scatter(np.random.default_rng(height), 30)
    assert 0.7 * height < len(Shown(Plot("x", "y", (series(x, y),)), 60, height).lines) <= height


@pytest.mark.parametrize("square", [False, True])
@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize(
    "values",
    [(0,), (3, 3), (1e300, -1e300), (1e-300, 3e-300), (1e6, 1e6 + 1), (1, 1 + 1e-12), (1, np.nan)],
)
def test_degenerate_data_is_still_drawn(values, width, square):
    label = "a very long label " * 6
    plot = Plot(label, label, (series(values, values, label=label),), square=square)
    shown = Shown(plot, width)
    assert shown.cells("●")
    assert shown.text.count("very") == 18


def test_extreme_values_are_shown_with_a_power_of_ten():
    shown = Shown(Plot("x", "Loss", (series([0, 1], [2e9, 8e9]),)))
    assert "Loss (× 1e9)" in shown.text
    assert shown.cells("●") == {shown.cell(0, 2), shown.cell(1, 8)}


def test_a_square_plot_of_very_unequal_ranges_is_drawn():
    shown = Shown(Plot("x", "y", (series([0, 300], [0.00099, 0.001]),), square=True))
    assert shown.cells("●") == {shown.cell(0, 0), shown.cell(300, 0)}


def test_a_plot_of_close_levels_and_no_points_is_drawn():
    shown = Shown(Plot("x", "y", (), levels=(0.267, 0.288)))
    rows = {row for row, _ in shown.cells("╌")}
    assert rows == {shown.cell(0, level)[0] for level in (0.267, 0.288)}
