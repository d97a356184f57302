"""Ticks and value labels, apart from any medium."""

import pytest

from srmtutor.render.layout.ticks import round_ticks, tick_labels, value_labels


@pytest.mark.parametrize(
    ("low", "high", "whole", "labels"),
    [
        (0.3, 9.2, False, "0 2 4 6 8 10"),
        (-0.21, 0.3, False, "-0.3 -0.2 -0.1 0.0 0.1 0.2 0.3"),
        (1, 9, True, "1 2 3 4 5 6 7 8 9"),
        (1, 60, True, "0 10 20 30 40 50 60"),
    ],
)
def test_round_ticks_enclose_the_range(low, high, whole, labels):
    assert tick_labels(round_ticks(low, high, whole=whole)) == labels.split()


def test_values_are_brief_but_never_confused():
    assert value_labels([12.345, 2**0.5]) == ["12.345", "1.414"]
    assert value_labels([1.4142136, 1.4143136]) == ["1.4142", "1.4143"]
