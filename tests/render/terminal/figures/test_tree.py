"""Trees, read back by following their branches."""

import re
from itertools import count

import numpy as np
import pytest

from srmtutor.model.blocks import Tree
from srmtutor.render.terminal.figures import figure_lines

WORDS = r"[^\s─-╿]+(?: [^\s─-╿]+)*"


def grow(rng, leaves, numbers, on_edges, edge=""):
    number = next(numbers)
    if leaves == 1:
        return Tree(f"R{number}", edge)
    name = rng.choice(["Age", "Vehicle age", "X1"])
    edges = (f"{name} < {number}", f"{name} ≥ {number}") if on_edges else ("Yes", "No")
    left = rng.integers(1, leaves)
    children = zip((left, leaves - left), edges, strict=True)
    below = tuple(grow(rng, size, numbers, on_edges, text) for size, text in children)
    return Tree("" if on_edges else f"{name} < {number}.5", edge, below)


def outline(tree):
    return [text for text in (tree.edge, tree.label) if text], [outline(c) for c in tree.children]


def read_down(lines, row, column, texts):
    while True:
        line = lines[row]
        if line[column] == "┴":
            left, right = line.rindex("┌", 0, column), line.index("┐", column)
            return texts, [
                read_down(lines, row + 1, end, re.findall(WORDS, part))
                for end, part in ((left, line[left:column]), (right, line[column:right]))
            ]
        found = [m for m in re.finditer(WORDS, line) if m.start() + len(m[0]) // 2 == column]
        texts, row = [*texts, found[0][0]], row + 1
        if texts[-1].startswith("R"):
            return texts, []


def read_sideways(lines):
    root = (re.findall(WORDS, lines[0]), [])
    path = [root]
    for line in lines[1:]:
        indent, text = re.fullmatch(r"([│ ]*[├└]─ |[│ ]*)(.*)", line).groups()
        if "─" in indent:
            del path[len(indent) // 3 :]
            path.append((text.split(" → "), []))
            path[-2][1].append(path[-1])
        else:
            path[-1][0][:] = f"{' → '.join(path[-1][0])} {text}".split(" → ")
    return root


@pytest.mark.parametrize("width", [36, 76])
@pytest.mark.parametrize("seed", range(56))
def test_following_the_branches_gives_the_tree_back(seed, width):
    tree = grow(np.random.default_rng(seed), 2 + seed % 7, count(1), on_edges=seed % 2)
    lines = figure_lines(tree, width)
    assert all(len(line) <= width and line == line.rstrip() for line in lines)
    if any("└" in line for line in lines):
        assert width == 36 or seed % 7 > 3
        assert read_sideways(lines) == outline(tree)
    else:
        fork = next(line for line in lines if "┴" in line)
        assert read_down(lines, 0, fork.index("┴"), []) == outline(tree)


def test_short_edges_sit_on_their_branches():
    stump = Tree("Age < 40", children=(Tree("120", "Yes"), Tree("340", "No")))
    assert figure_lines(stump, 76) == ["   Age < 40", " ┌─Yes─┴──No─┐", "120         340"]


def test_a_label_wider_than_the_screen_is_wrapped():
    lines = figure_lines(Tree("word " * 30), 36)
    assert max(map(len, lines)) <= 36
    assert " ".join(lines).split() == ["word"] * 30
