"""The keys of the screen underneath."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from srmtutor.model.blocks import Block, Item, Text
from srmtutor.tui.page import BACK, SCROLLING, Page
from srmtutor.tui.widgets.bars import TitleBar, key_name
from srmtutor.tui.widgets.blocks import BlocksView, Pane

_EVERYWHERE = {"ctrl+l": "Switch between light and dark", "ctrl+q": "Quit"}


class HelpScreen(Page):
    BINDINGS = [BACK, Binding("f1,question_mark,enter", "back", show=False), *SCROLLING]

    def __init__(self, keys: Sequence[Binding], advice: Sequence[str], *, moves: bool) -> None:
        super().__init__()
        rows = [
            (key_name(each).replace("^", "ctrl+"), each.tooltip or each.description)
            for each in keys
            if each.description and not each.action.startswith("move(")
        ]
        rows += [("↑ ↓ pgup pgdn", "Move and scroll")] * moves
        rows += [row for row in _EVERYWHERE.items() if row not in rows]
        self._blocks: tuple[Block, ...] = (
            *(Item(key.ljust(14), (Text(use),)) for key, use in rows),
            *map(Text, advice),
        )

    def compose(self) -> ComposeResult:
        yield TitleBar("Keys")
        yield Pane(BlocksView(self._blocks), classes="spaced")
        yield self.key_bar()
