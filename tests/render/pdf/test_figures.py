import math

import pytest

from srmtutor.model.blocks import Bars, Dendrogram, Fusion, Partition, Plot, Region, Series, Tree
from srmtutor.render.pdf.diagrams import draw_bars, draw_dendrogram, draw_partition
from srmtutor.render.pdf.plot import draw_plot
from tests.render.pdf.pages import faults_in, paper_with


def bushy(depth):
    children = (bushy(depth - 1),) * 2 if depth else ()
    return Tree("Mean claim 1234.5", "Vehicle age < 12.5", children)


AWKWARD = [
    Plot("x", "y", ()),
    Plot("x", "y", (Series((1.0,), (1.0,)),), square=True),
    Plot("x", "y", (Series((1e9, 2e9, math.inf), (1e-9, 2e-9, 0.0), "connected"),)),
    Plot("x", "y", (Series((0, 1, 1.01, 1.02, 9), (0, 1, 1, 1, 9), names=tuple("ABCDE")),)),
    Plot("x", "y", (Series((0, 9), (0, 9)),), levels=(4.51, 4.52), marks=(4.51, 4.52)),
    Plot("x", "y", tuple(Series((0, 1), (0, n / 99), "line", f"Curve {n}") for n in (1, 2, 99))),
    Plot("x", "y", (Series((0, 100), (0.1, 0.2), "arrows", names=("Age", "Income")),), square=True),
    Bars("Importance", ("Age", "Vehicle value", "Zone"), (-3.0, 10.0, 0.0), ("-3", "10", "0")),
    Bars("", (), ()),
    bushy(3),
    Partition("x", "y", ()),
    Partition("x", "y", (Region(0, 0.01, 0, 1, "Narrow"), Region(0.01, 9, 0, 1, "Wide"))),
    Dendrogram(("Ohio", "Iowa", "Utah"), (Fusion(-1, -2, 5.01), Fusion(1, -3, 5.0)), cut=5.005),
]


def test_awkward_figures_fit_and_keep_their_labels_apart():
    assert [fault for figure in AWKWARD for fault in faults_in(paper_with(figure))] == []


def test_labels_that_collide_are_detected():
    paper = paper_with(Tree("Root"))
    paper["questions"][0]["blocks"][0]["labels"] *= 2
    assert faults_in(paper) == [{"kind": "labels collide", "detail": "Root"}]


def labeled(drawing):
    return {label.text: label.at for label in drawing.labels}


def test_a_point_lies_level_with_the_ticks_of_its_values():
    series = Series((10, 20, 30), (0.5, -0.5, 1.5))
    drawing = draw_plot(Plot("", "", (series,), x_ticks=series.x, y_ticks=series.y), 340)
    at = labeled(drawing)
    expected = [(at[x][0], at[y][1]) for x, y in (("10", "0.5"), ("20", "-0.5"), ("30", "1.5"))]
    assert [point for point, _ in drawing.markers] == expected
    assert at["-0.5"][1] < at["0.5"][1] < at["1.5"][1]


def test_a_square_plot_has_one_scale():
    drawing = draw_plot(Plot("", "", (Series((0, 7, 0), (0, 0, 2)),), square=True), 340)
    origin, along, above = (point for point, _ in drawing.markers)
    assert math.dist(origin, along) / 7 == pytest.approx(math.dist(origin, above) / 2)


def test_series_differ_without_color():
    curves = tuple(Series((0, 1), (n, n), "connected", f"Curve {n}") for n in range(5))
    drawing = draw_plot(Plot("", "", curves), 340)
    assert len({each["dash"] for each in drawing.strokes if each["pen"] == "curve"}) == 5
    assert len({shape for _, shape in drawing.markers}) == 5


def test_bars_are_to_scale_on_either_side_of_zero():
    first, second, _ = draw_bars(Bars("", ("a", "b"), (6.0, -2.0)), 340).strokes
    assert first["points"][1][0] == pytest.approx(-3 * second["points"][1][0])


def test_a_fusion_joins_its_leaves_at_its_labeled_height():
    drawing = draw_dendrogram(Dendrogram(tuple("PQR"), (Fusion(-1, -3, 2), Fusion(-2, 1, 7))), 340)
    at = labeled(drawing)
    first = next(each["points"] for each in drawing.strokes if each["pen"] == "curve")
    assert first[1:3] == ((at["P"][0], at["2"][1]), (at["R"][0], at["2"][1]))


def test_a_region_is_labeled_between_its_cuts():
    regions = Region(0, 3, 10, 20, "Low"), Region(3, 9, 10, 20, "High")
    at = labeled(draw_partition(Partition("x", "y", regions), 340))
    assert at["0"][0] < at["Low"][0] < at["3"][0] < at["High"][0] < at["9"][0]
