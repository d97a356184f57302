"""Blocks on the screen, laid out afresh for each width."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from srmtutor.model.blocks import Block, Item, Text
from srmtutor.model.verdict import Verdict
from srmtutor.render.terminal.text import WIDTH, block_lines
from srmtutor.tui.workarounds.widgets import MendedScroll

MARKS = {
    "correct": "✓",
    "incorrect": "✗",
    "imprecise": "≈",
    "unreadable": "!",
    "hint": "Hint:",
    "busy": "…",
    "news": "•",
}
# The class of a screen that has a reference panel open.
WITH_PANEL = "with-panel"
WIDEST = 100
_TOO_WIDE = Text("(This is too wide for the panel. The full page shows it.)")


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
            self._blocks = blocks
            self._laid_out = {}
            self.refresh(layout=True)

    def lines(self, width: int) -> list[str]:
        width = min(max(width, self.NARROWEST), WIDEST)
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


class FittedView(BlocksView):
    """Shows blocks in a pane that may be narrow. A formula cut in two could be misread."""

    NARROWEST = 30

    def lay_out(self, blocks: Sequence[Block], width: int) -> list[str]:
        if width < WIDTH:
            blocks = [_fitted(each, width) for each in blocks]
        return block_lines(blocks, width)


def _fitted(block: Block, width: int) -> Block:
    """Give the block, with a notice in place of any part that is wider than this."""
    if all(len(line) <= width for line in block_lines([block], width)):
        return block
    if isinstance(block, Item):
        inside = width - len(block.marker) - 2
        return Item(block.marker, tuple(_fitted(each, inside) for each in block.blocks))
    return _TOO_WIDE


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
            self.watch(self, change, self.point_soon, init=False)

    def on_resize(self) -> None:
        self._point()

    @property
    def _in_panel(self) -> bool:
        return self.parent is not None and self.parent.has_class("panel")

    def move(self, lines: int = 0, pages: int = 0) -> None:
        page = max(self.size.height - 2, 1)
        self.scroll_relative(y=lines + pages * page, animate=False, immediate=True)

    def point_soon(self) -> None:
        self.call_after_refresh(self._point)

    def _point(self) -> None:
        """Say at the foot of the pane which way there is more to see."""
        more = []
        # An open panel takes the page keys, and leaves the arrows to the rest of the screen.
        is_paged = not self.is_attached or not self.screen.has_class(WITH_PANEL) or self._in_panel
        if self.scroll_y > 0:
            more.append("↑ PgUp" if is_paged else "↑")
        if self.scroll_y < self.max_scroll_y:
            more.append("↓ PgDn" if is_paged else "↓")
        pointer = f"more: {'  '.join(more)}" if more else ""
        if pointer != (self.border_subtitle or ""):
            self.border_subtitle = pointer
