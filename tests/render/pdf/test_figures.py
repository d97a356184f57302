import math

from srmtutor.model.blocks import Bars, Dendrogram, Fusion, Partition, Plot, Region, Series, Tree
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
