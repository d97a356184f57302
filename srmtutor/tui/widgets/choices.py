"""Lettered choices, in a quiz and in an exam. Their screen decides what a click does."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from textual import events
from textual.containers import ItemGrid
from textual.content import Content
from textual.message import Message

from srmtutor.model.blocks import Block, Figure
from srmtutor.model.problem import LETTERS, Problem
from srmtutor.render.pages import choice_blocks
from srmtutor.render.terminal.text import WIDTH, block_lines
from srmtutor.tui.widgets.blocks import BlocksView

_SIGNS = {"picked": "▶", "struck": "✗", "right": "✓", "wrong": "✗", "": " "}
_MARGIN = "  "
_RIGHT_BUTTON = 3
# Only words and numbers are struck through, since a line through a drawing would change it.
_WORDS = r"\w(?:[\w.,;:=()' -]*[\w.)])?\)?"


@dataclass
class ChoiceClicked(Message):
    position: int
    right_button: bool


class ChoiceView(BlocksView):
    ALLOW_SELECT = False
    NARROWEST = 20

    def __init__(self, position: int) -> None:
        super().__init__()
        self._position, self._state = position, ""

    def mark(self, state: str) -> None:
        if state != self._state:
            self._state = state
            self.set_classes(state)
            self.refresh()

    def lay_out(self, blocks: Sequence[Block], width: int) -> list[str]:
        return [_MARGIN + line for line in block_lines(blocks, width - len(_MARGIN))]

    def render(self) -> Content:
        words = super().render()[1:]
        if self._state == "struck":
            words = words.highlight_regex(_WORDS, style="strike")
        return Content(_SIGNS[self._state]) + words

    def on_click(self, event: events.Click) -> None:
        self.post_message(ChoiceClicked(self._position, event.button == _RIGHT_BUTTON))


class ChoiceList(ItemGrid):
    """Drawings go side by side, two or more to a row, so that they can be compared."""

    def __init__(self, problem: Problem) -> None:
        self._views = [ChoiceView(position) for position in range(len(problem.choices))]
        super().__init__(*self._views, stretch_height=False)
        self.picked: int | None = None
        self.show(problem)

    @property
    def letter(self) -> str:
        return "" if self.picked is None else LETTERS[self.picked]

    def show(self, problem: Problem) -> None:
        """Turn to a problem with as many choices as the last."""
        self._key = problem.key
        self.min_column_width = _drawing_width(problem)
        for view, block in zip(self._views, choice_blocks(problem), strict=True):
            view.show((block,))

    def mark(self, picked: int | None, struck: Collection[int] = ()) -> None:
        self.picked = picked
        for position, view in enumerate(self._views):
            view.mark("picked" if position == picked else "struck" * (position in struck))

    def scroll_to_choice(self, position: int) -> None:
        self._views[position].scroll_visible(animate=False, immediate=True)

    def pick(self, position: int) -> bool:
        """Whether there is such a choice to pick."""
        if not 0 <= position < len(self._views):
            return False
        self.mark(position)
        self.scroll_to_choice(position)
        return True

    def move(self, by: int) -> bool:
        """Whether the pick moved. Going up from no pick is left to scroll the question."""
        return self.pick((-1 if self.picked is None else self.picked) + by)

    def reveal(self, picked: int | None) -> None:
        for position, view in enumerate(self._views):
            view.mark("right" if position == self._key else "wrong" * (position == picked))


def _drawing_width(problem: Problem) -> int | None:
    """The room for each choice, or None if they are not all drawings."""
    if not problem.choices or not all(isinstance(x.content, Figure) for x in problem.choices):
        return None
    return min(max(map(len, block_lines(choice_blocks(problem)))) + len(_MARGIN), WIDTH // 2)
