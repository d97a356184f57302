"""A Tree as text: from the top down where it fits, and otherwise sideways."""

from collections.abc import Iterator

from srmtutor.model.blocks import Tree
from srmtutor.render.layout.geometry import PlacedNode, edges_fit_on_branches, place_tree
from srmtutor.render.terminal.figures.canvas import DOWN, UP, Canvas, widest, wrap


def tree_lines(tree: Tree, width: int) -> list[str]:
    """Lay a tree out in the roomiest way that fits in `width` cells."""
    layouts = [(3, False), (2, False)]
    if edges_fit_on_branches(tree) and _is_labeled_below(tree):
        layouts.insert(0, (2, True))
    for gap, edges_on_branches in layouts:
        canvas = Canvas()
        _add_node(canvas, place_tree(tree, gap, edges_on_branches), 0, 0, edges_on_branches)
        lines = canvas.lines()
        if widest(lines) <= width:
            return lines
    return list(_sideways(tree, "", "", width))


def _is_labeled_below(tree: Tree) -> bool:
    return all(child.label and _is_labeled_below(child) for child in tree.children)


def _add_node(
    canvas: Canvas, node: PlacedNode, column: int, row: int, edges_on_branches: bool
) -> None:
    for line in node.lines:
        canvas.center(column, row, line)
        row -= 1
    if not node.children:
        return
    canvas.across(row, column + node.children[0].offset, column + node.children[-1].offset)
    canvas.rules[column, row] |= UP
    for child in node.children:
        canvas.rules[column + child.offset, row] |= DOWN
        if edges_on_branches:
            edge = child.tree.edge
            start = child.offset + 2 if child.offset < 0 else child.offset - 1 - len(edge)
            canvas.write(column + start, row, edge)
        _add_node(canvas, child, column + child.offset, row - 1, edges_on_branches)


def _sideways(tree: Tree, branch: str, indent: str, width: int) -> Iterator[str]:
    text = " → ".join(part for part in (tree.edge, tree.label) if part)
    for number, line in enumerate(
        wrap(text, width - len(indent)) or ["┐" if tree.children else ""]
    ):
        yield ((indent if number else branch) + line).rstrip()
    for number, child in enumerate(tree.children, 1):
        fork, stem = ("└─ ", "   ") if number == len(tree.children) else ("├─ ", "│  ")
        yield from _sideways(child, indent + fork, indent + stem, width)
