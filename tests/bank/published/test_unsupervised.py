from itertools import combinations

import pytest

from tests.bank.published.working import worked


def test_soa_1_complete_linkage():
    steps = worked("linkage-to-one-point", "this is complete", x=[-1, 1], y=[0, 1], a=5, b=10)
    assert steps["d"] == pytest.approx([11.6619, 9.84886], abs=5e-5)
    assert steps["between"] == pytest.approx(11.6619, abs=5e-5)


def test_soa_59_within_cluster_variation():
    steps = worked("total-within-variation", x1=[1, 0, 6], y1=[3, 4, 2], x2=[5, 1], y2=[2, 6])
    assert steps["w"] == pytest.approx(77.3333, abs=5e-5)


@pytest.mark.parametrize(("linkage", "height"), [("complete", 58), ("average", 44)])
def test_cas_mas_ii_fall_2019_42_last_fusion(linkage, height):
    # The template takes five points. One that is far off joins after the source's four.
    pairs = [b - a for a, b in combinations([13, 40, 60, 71, 500], 2)]
    steps = worked("sequence-of-fusions", f"this is {linkage}", pairs=pairs)
    assert steps["h3"] == pytest.approx(height)
