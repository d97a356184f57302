"""A few words of advice on the screen underneath."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from srmtutor.model.blocks import Text
from srmtutor.tui.page import BACK, HELP, SCROLLING, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Pane


class AdviceScreen(Page):
    BINDINGS = [BACK, HELP, Binding("enter", "back", show=False), *SCROLLING]

    def __init__(self, advice: Sequence[str]) -> None:
        super().__init__()
        self._blocks = tuple(map(Text, advice))

    def compose(self) -> ComposeResult:
        yield TitleBar("Help")
        yield Pane(BlocksView(self._blocks), classes="spaced")
        yield self.key_bar()
