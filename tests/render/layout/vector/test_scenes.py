import math

import pytest

from srmtutor.model.blocks import Bars, Dendrogram, Fusion, Partition, Plot, Region, Series
from srmtutor.render.layout.vector.diagrams import bars_scene, dendrogram_scene, partition_scene
from srmtutor.render.layout.vector.plot import plot_scene


def labeled(scene):
    return {label.text: label.at for label in scene.labels}


def test_a_point_lies_level_with_the_ticks_of_its_values():
    series = Series((10, 20, 30), (0.5, -0.5, 1.5))
    scene = plot_scene(Plot("", "", (series,), x_ticks=series.x, y_ticks=series.y), 340)
    at = labeled(scene)
    expected = [(at[x][0], at[y][1]) for x, y in (("10", "0.5"), ("20", "-0.5"), ("30", "1.5"))]
    assert [point for point, _ in scene.markers] == expected
    assert at["-0.5"][1] < at["0.5"][1] < at["1.5"][1]


def test_a_square_plot_has_one_scale():
    scene = plot_scene(Plot("", "", (Series((0, 7, 0), (0, 0, 2)),), square=True), 340)
    origin, along, above = (point for point, _ in scene.markers)
    assert math.dist(origin, along) / 7 == pytest.approx(math.dist(origin, above) / 2)


def test_series_differ_without_color():
    curves = tuple(Series((0, 1), (n, n), "connected", f"Curve {n}") for n in range(5))
    scene = plot_scene(Plot("", "", curves), 340)
    assert len({each.dash for each in scene.strokes if each.pen == "curve"}) == 5
    assert len({shape for _, shape in scene.markers}) == 5


def test_bars_are_to_scale_on_either_side_of_zero():
    first, second, _ = bars_scene(Bars("", ("a", "b"), (6.0, -2.0)), 340).strokes
    assert first.points[1][0] == pytest.approx(-3 * second.points[1][0])


def test_a_fusion_joins_its_leaves_at_its_labeled_height():
    scene = dendrogram_scene(Dendrogram(tuple("PQR"), (Fusion(-1, -3, 2), Fusion(-2, 1, 7))), 340)
    at = labeled(scene)
    first = next(each.points for each in scene.strokes if each.pen == "curve")
    assert first[1:3] == ((at["P"][0], at["2"][1]), (at["R"][0], at["2"][1]))


def test_a_region_is_labeled_between_its_cuts():
    regions = Region(0, 3, 10, 20, "Low"), Region(3, 9, 10, 20, "High")
    at = labeled(partition_scene(Partition("x", "y", regions), 340))
    assert at["0"][0] < at["Low"][0] < at["3"][0] < at["High"][0] < at["9"][0]
