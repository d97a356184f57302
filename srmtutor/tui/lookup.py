"""A page on which typing narrows a list, over a preview of the row that is highlighted."""

from textual.app import ComposeResult

from srmtutor.model.blocks import Text
from srmtutor.tui.page import Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView
from srmtutor.tui.widgets.boxes import TextBox
from srmtutor.tui.widgets.menu import Menu


class LookupPage(Page):
    """Keeps the focus in its box, while the arrows move through the list.

    The preview says `opening_words` until `show_preview` first replaces them.
    """

    AUTO_FOCUS = "TextBox"

    def __init__(self, title: str, placeholder: str, opening_words: str) -> None:
        super().__init__()
        self._title = title
        self.box = TextBox(placeholder)
        self.menu = Menu()
        self.menu.can_focus = False
        self.preview = BlocksView((Text(opening_words),), id="preview")

    def compose(self) -> ComposeResult:
        yield TitleBar(self._title)
        yield self.box
        yield self.menu
        yield self.preview
        yield self.key_bar()

    def show_preview(self) -> None:
        """Show a little of the highlighted row, or else why there is none."""
        raise NotImplementedError

    def on_option_list_option_highlighted(self) -> None:
        self.show_preview()

    def action_move(self, lines: int, pages: int) -> None:
        self.menu.move(lines, pages)
