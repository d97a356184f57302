"""The exam's three tables. The headings stay put, and a bar follows the row being read."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from srmtutor.render.pages import chi_square_table, normal_table, t_table
from srmtutor.render.terminal.text import block_lines
from srmtutor.tui.page import BACK, HELP, REFERENCE, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.menu import Menu

_TABLES = (normal_table, t_table, chi_square_table)


class TablesScreen(Page):
    IS_REFERENCE = True
    BINDINGS = [
        BACK,
        HELP,
        *REFERENCE,
        Binding("left", "turn(-1)", "The table before", show=False, priority=True),
        Binding("right", "turn(1)", "The next table", show=False, priority=True),
    ]

    def __init__(self, position: int, skill: str | None) -> None:
        super().__init__()
        self._position, self._skill = position, skill

    @property
    def skill(self) -> str | None:
        return self._skill

    def compose(self) -> ComposeResult:
        caption, table = _TABLES[self._position]()
        heading, rule, *rows = block_lines([table])
        yield TitleBar(caption.text.removesuffix("."))
        yield Static(f"\n{heading}\n{rule}", classes="heading", markup=False)
        yield Menu(*map(Content, rows))
        yield self.key_bar()

    def action_turn(self, by: int) -> None:
        self.action_table((self._position + by) % len(_TABLES))
