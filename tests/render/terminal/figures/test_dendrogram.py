"""Dendrograms, read back by climbing from each leaf."""

import re

import numpy as np
import pytest

from srmtutor.model.blocks import Dendrogram, Fusion
from srmtutor.render.terminal.figures import figure_lines


def cluster(rng, labels):
    """A dendrogram, and each fusion as (leaves on the left, leaves on the right, height)."""
    heights = np.sort(rng.choice(np.arange(1, 60) ** 2, len(labels) - 1, replace=False)) / 100
    members = {-number: (label,) for number, label in enumerate(labels, 1)}
    fusions, facts = [], set()
    for number, height in enumerate(map(float, heights), 1):
        left, right = map(int, rng.choice(list(members), 2, replace=False))
        fusions.append(Fusion(left, right, height))
        facts.add((members[left], members[right], height))
        members[number] = members.pop(left) + members.pop(right)
    return Dendrogram(labels, tuple(fusions)), facts


def read(lines):
    floor = max(row for row, line in enumerate(lines) if "┤" in line)
    names = dict(re.findall(r"(\w) = (\w+)", "\n".join(lines)))
    stems = {
        word.start() + len(word[0]) // 2: (names.get(word[0], word[0]),)
        for line in lines[floor + 1 :]
        if "=" not in line
        for word in re.finditer(r"\S+", line)
    }
    facts = set()
    for line in reversed(lines[:floor]):
        if bar := re.search("┌[─┴]*┐", line):
            left, right = stems.pop(bar.start()), stems.pop(bar.end() - 1)
            facts.add((left, right, float(line.split()[0])))
            stems[line.find("┴")] = left + right
    return facts


@pytest.mark.parametrize("seed", range(99))
def test_every_fusion_and_its_height_can_be_read(seed):
    width, stem = (36, 55, 76)[seed % 3], ("", "P", "Territory")[seed // 33]
    labels = tuple(f"{stem}{number}" for number in range(1, 3 + seed % 11))
    dendrogram, facts = cluster(np.random.default_rng(seed), labels)
    lines = figure_lines(dendrogram, width)
    assert all(len(line) <= width and line == line.rstrip() for line in lines)
    assert read(lines) == facts
    scale = [float(line.split()[0]) for line in lines if "┤" in line]
    assert scale == sorted(set(scale), reverse=True)


@pytest.mark.parametrize(("cut", "clusters"), [(0.5, 4), (1.01, 3), (1.5, 2), (20, 0)])
def test_the_cut_crosses_one_stem_for_each_cluster_below_the_top(cut, clusters):
    fusions = (Fusion(-1, -2, 1), Fusion(-3, -4, 1.02), Fusion(1, 2, 9))
    lines = figure_lines(Dendrogram(tuple("ABCD"), fusions, cut), 76)
    (line,) = [line for line in lines if "╌" in line]
    assert (float(line.split()[0]), line.count("│")) == (cut, clusters)


def test_an_inversion_hangs_below_its_child():
    fusions = (Fusion(-1, -2, 4), Fusion(1, -3, 3))
    assert figure_lines(Dendrogram(tuple("ABC"), fusions), 76) == [
        "Height",
        "4 ┤ ┌───┬───┐",
        "3 ┤ │ · └───┼───────┐",
        "  │ │       │       │",
        "  │ │       │       │",
        "0 ┤ │       │       │",
        "    A       B       C",
    ]


@pytest.mark.parametrize(
    ("heights", "title"), [((1, 2, 5), "Height"), ((1, 2, 40), "Height, not to scale")]
)
def test_the_axis_says_when_it_is_not_to_scale(heights, title):
    fusions = (Fusion(-1, -2, heights[0]), Fusion(-3, -4, heights[1]), Fusion(1, 2, heights[2]))
    assert figure_lines(Dendrogram(tuple("ABCD"), fusions), 76)[0] == title


def test_a_lone_leaf_is_drawn():
    assert figure_lines(Dendrogram(("A",), ()), 36) == ["Height", "0 ┤ │", "    A"]
