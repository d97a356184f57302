"""Writing a note of one's own."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import TextArea

from srmtutor.tui.page import Page, in_order
from srmtutor.tui.widgets.bars import TitleBar


class NoteScreen(Page):
    """Takes a note and passes it to `save`. If that fails, the text stays to be saved again."""

    AUTO_FOCUS = "TextArea"
    BINDINGS = in_order(Binding("enter", "save", "Save"), Binding("escape", "back", "Cancel"))

    def __init__(self, note: str, save: Callable[[str], None]) -> None:
        super().__init__()
        self._save = save
        self._text = TextArea(note, placeholder="What should you remember next time?")

    def compose(self) -> ComposeResult:
        yield TitleBar("Your note")
        yield self._text
        yield self.key_bar()

    def on_mount(self) -> None:
        self._text.move_cursor(self._text.document.end)

    def action_save(self) -> None:
        with self.tutor.reporting("The note was not saved"):
            self._save(self._text.text)
            self.action_back()
