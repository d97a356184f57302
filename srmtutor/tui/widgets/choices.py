"""Lettered choices, in a quiz and in an exam. Their screen decides what a click does."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from textual import events
from textual.containers import ItemGrid
from textual.content import Content
from textual.message import Message

from srmtutor.model.blocks import Block, Figure, Table
from srmtutor.model.problem import LETTERS, Problem
from srmtutor.render.pages import choice_items, choice_table
from srmtutor.render.terminal.text import WIDTH, block_lines
from srmtutor.tui.widgets.blocks import BlocksView

_SIGNS = {"picked": "▶", "struck": "✗", "right": "✓", "wrong": "✗", "": " "}
_MARGIN = "  "
_HEADING_LINES = 2
_RIGHT_BUTTON = 3
_NARROWEST_DRAWING = 26
# Only words and numbers are struck through, since a line through a figure would change it.
_WORDS = r"\w(?:[\w.,;:=()' -]*[\w.)])?\)?"


@dataclass
class ChoiceClicked(Message):
    position: int
    right_button: bool


class ChoiceHeading(BlocksView):
    """The heading over choices of several parts, where there is room for them as a table."""

    NARROWEST = 20

    def lay_out(self, blocks: Sequence[Block], width: int) -> list[str]:
        return _table_lines(blocks, width)[:_HEADING_LINES]


class ChoiceView(BlocksView):
    """One choice. It is shown its own block, and then any table in which it has a row."""

    ALLOW_SELECT = False
    NARROWEST = 20

    def __init__(self, position: int) -> None:
        super().__init__()
        self._position = position
        self._state = ""

    def mark(self, state: str) -> None:
        if state != self._state:
            self._state = state
            self.set_classes(state)
            self.refresh()

    def lay_out(self, blocks: Sequence[Block], width: int) -> list[str]:
        if lines := _table_lines(blocks[1:], width):
            return [lines[_HEADING_LINES + self._position]]
        return [_MARGIN + line for line in block_lines(blocks[:1], width - len(_MARGIN))]

    def render(self) -> Content:
        words = super().render()[1:]
        if self._state == "struck":
            words = words.highlight_regex(_WORDS, style="strike")
        return Content(_SIGNS[self._state]) + words

    def on_click(self, event: events.Click) -> None:
        self.post_message(ChoiceClicked(self._position, event.button == _RIGHT_BUTTON))


class ChoiceList(ItemGrid):
    """A problem's choices. Figures go side by side, so that they can be compared."""

    def __init__(self, problem: Problem) -> None:
        self._views = [ChoiceView(position) for position in range(len(problem.choices))]
        self._heading = ChoiceHeading()
        super().__init__(self._heading, *self._views, stretch_height=False)
        self.picked: int | None = None
        self.show(problem)

    @property
    def letter(self) -> str:
        return "" if self.picked is None else LETTERS[self.picked]

    def show(self, problem: Problem) -> None:
        """Turn to a problem with as many choices as the last."""
        self._key = problem.key
        self._problem = problem
        self._share_out(self.size.width or WIDTH)
        table = choice_table(problem)
        tables = (table,) if table else ()
        self._heading.display = table is not None
        self._heading.show(tables)
        for view, item in zip(self._views, choice_items(problem), strict=True):
            view.show((item, *tables))

    def on_resize(self) -> None:
        self._share_out(self.size.width)

    def _share_out(self, width: int) -> None:
        self.min_column_width = _figure_width(self._problem, width)

    def mark(self, picked: int | None, struck: Collection[int] = ()) -> None:
        self.picked = picked
        for position, view in enumerate(self._views):
            if position == picked:
                view.mark("picked")
            else:
                view.mark("struck" if position in struck else "")

    def scroll_to_choice(self, position: int) -> None:
        self._views[position].scroll_visible(animate=False, immediate=True)

    def pick(self, position: int) -> bool:
        """Pick a choice, and say whether there is such a one."""
        if not 0 <= position < len(self._views):
            return False
        self.mark(position)
        self.scroll_to_choice(position)
        return True

    def move(self, by: int) -> bool:
        """Move the pick, and say whether it moved. Going up from none is left to scroll."""
        return self.pick((-1 if self.picked is None else self.picked) + by)

    def reveal(self, picked: int | None) -> None:
        for position, view in enumerate(self._views):
            if position == self._key:
                view.mark("right")
            else:
                view.mark("wrong" if position == picked else "")


def _table_lines(tables: Sequence[Block], width: int) -> list[str]:
    """Lay out a table of choices, or give no lines if a row would take more than one."""
    lines = block_lines(tables, width)
    rows = sum(len(table.rows) for table in tables if isinstance(table, Table))
    fits = len(lines) == rows + 1 and max(map(len, lines)) <= width
    return lines if fits else []


def _figure_width(problem: Problem, width: int) -> int | None:
    """Give the room for each drawing that makes the list shortest, or None if they are not all so.

    Of two ways that are equally short, the one with the wider drawings is taken.
    """
    if not problem.choices or not all(isinstance(x.content, Figure) for x in problem.choices):
        return None
    items = choice_items(problem)

    def height(columns: int) -> float:
        room = width // columns - len(_MARGIN)
        drawings = [block_lines([item], room) for item in items]
        if columns > 1 and any(len(line) > room for lines in drawings for line in lines):
            return math.inf
        return sum(max(map(len, drawings[n : n + columns])) for n in range(0, len(items), columns))

    most = max(min(len(items), width // _NARROWEST_DRAWING), 1)
    return max(width // min(range(1, most + 1), key=height), 1)
