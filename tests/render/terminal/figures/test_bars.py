"""Bars, measured from their blocks."""

import numpy as np
import pytest

from srmtutor.model.blocks import Bars
from srmtutor.render.terminal.figures import figure_lines

SHARES = {block: eighths / 8 for eighths, block in enumerate("▏▎▍▌▋▊▉█", 1)} | {"▐": 0.5}


def length(line):
    left, right = (sum(SHARES.get(c, 0) for c in side) for side in line.split("│"))
    return right - left


@pytest.mark.parametrize("seed", range(30))
def test_bars_are_to_scale_and_keep_their_labels(seed):
    rng, width = np.random.default_rng(seed), (36, 55, 76)[seed % 3]
    values = tuple(map(float, rng.uniform(-(seed % 2), 1, 5) * 10.0 ** rng.integers(-9, 9)))
    labels, captions = ("Age", "Vehicle age", "Sex", "Area", "Use"), tuple("VWXYZ")
    title, *lines = figure_lines(Bars("Importance", labels, values, captions), width)
    assert title == "Importance"
    assert max(map(len, lines)) <= width
    lengths = np.array([length(line) for line in lines])
    scale = np.abs(lengths).max() / np.abs(values).max()
    assert lengths == pytest.approx(np.array(values) * scale, abs=0.6 if seed % 2 else 0.13)
    assert len({line.index("│") for line in lines}) == 1
    for line, label, caption in zip(lines, labels, captions, strict=True):
        assert line.strip().startswith(label)
        assert line.endswith(caption)


def test_zeros_have_no_bar_and_long_labels_wrap():
    lines = figure_lines(Bars("", ("word " * 12, "B"), (0, 0)), 36)
    assert max(map(len, lines)) <= 36
    assert "".join(lines).count("word") == 12
    assert {length(line) for line in lines} == {0}
