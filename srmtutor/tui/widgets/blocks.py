"""Blocks on the screen, laid out afresh for each width."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from srmtutor.model.blocks import Block, Item, Text
from srmtutor.model.verdict import Verdict
from srmtutor.render.terminal.text import block_lines
from srmtutor.tui.workarounds.widgets import MendedScroll

MARKS = {
    "correct": "✓",
    "incorrect": "✗",
    "imprecise": "≈",
    "unreadable": "!",
    "hint": "Hint:",
    "busy": "…",
}
_WIDEST = 100


class BlocksView(Widget):
    """Shows blocks as plain text, so that nothing from the bank or the learner is markup."""

    NARROWEST = 50

    def __init__(
        self, blocks: Sequence[Block] = (), *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(id=id, classes=classes)
        self._blocks = blocks
        self._laid_out: dict[int, list[str]] = {}

    def show(self, blocks: Sequence[Block]) -> None:
        if blocks != self._blocks:
            self._blocks, self._laid_out = blocks, {}
            self.refresh(layout=True)

    def lines(self, width: int) -> list[str]:
        width = min(max(width, self.NARROWEST), _WIDEST)
        if width not in self._laid_out:
            self._laid_out[width] = [
                line[start : start + width]
                for line in self.lay_out(self._blocks, width)
                for start in range(0, len(line) or 1, width)
            ]
        return self._laid_out[width]

    def lay_out(self, blocks: Sequence[Block], width: int) -> list[str]:
        return block_lines(blocks, width)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(width))

    def render(self) -> Content:
        return Content("\n".join(self.lines(self.size.width)))


class Note(BlocksView):
    """A verdict, a hint or a fault, told apart by its mark as well as its color."""

    def say(self, kind: str, message: str, *more: Block) -> None:
        self.set_classes(kind)
        self.show((Item(MARKS[kind], (Text(message), *more)),))

    def warn(self, message: str) -> None:
        self.say("unreadable", message)

    def clear(self) -> None:
        self.set_classes("")
        self.show(())

    def give(self, verdict: Verdict) -> None:
        self.say(verdict.outcome, verdict.message, *verdict.lines)


class Pane(MendedScroll, can_focus=False):
    """Scrolls, and says when there is more to see. Its screen's keys move it."""

    def on_mount(self) -> None:
        for change in ("scroll_y", "virtual_size", "show_vertical_scrollbar"):
            self.watch(self, change, self._point_soon, init=False)

    def on_resize(self) -> None:
        self._point()

    def move(self, lines: int = 0, pages: int = 0) -> None:
        page = max(self.size.height - 2, 1)
        self.scroll_relative(y=lines + pages * page, animate=False, immediate=True)

    def _point_soon(self) -> None:
        self.call_after_refresh(self._point)

    def _point(self) -> None:
        """Say at the foot of the pane which way there is more to see."""
        more = []
        if self.scroll_y > 0:
            more.append("↑ PgUp")
        if self.scroll_y < self.max_scroll_y:
            more.append("↓ PgDn")
        pointer = f"more: {'  '.join(more)}" if more else ""
        if pointer != (self.border_subtitle or ""):
            self.border_subtitle = pointer
