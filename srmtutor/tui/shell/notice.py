"""Something that went wrong, in plain words."""

from textual.app import ComposeResult
from textual.binding import Binding

from srmtutor.tui.page import BACK, HELP, SCROLLING, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import Note, Pane


class NoticeScreen(Page):
    BINDINGS = [BACK, HELP, Binding("enter", "back", show=False), *SCROLLING]

    def __init__(self, heading: str, message: str) -> None:
        super().__init__()
        self._heading = heading
        self._note = Note()
        self._note.warn(message)

    def compose(self) -> ComposeResult:
        yield TitleBar(self._heading)
        yield Pane(self._note, classes="spaced")
        yield self.key_bar()
