"""The exam's three tables. The headings stay put, and a bar follows the row being read."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from srmtutor.render.exam_tables import chi_square_table, normal_table, t_table
from srmtutor.render.terminal.text import block_lines
from srmtutor.tui.page import BACK, HELP, REFERENCE, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.menu import Menu

TABLES = (normal_table, t_table, chi_square_table)


class TablesScreen(Page):
    """Shows one table. During an exam or a test, there is no way from here to the formula sheet."""

    IS_REFERENCE = True
    BINDINGS = [
        BACK,
        HELP,
        Binding("left", "turn(-1)", "Previous table", key_display="←", priority=True),
        Binding("right", "turn(1)", "Next table", key_display="→", priority=True),
        *REFERENCE,
    ]

    def __init__(self, position: int, skill: str | None) -> None:
        super().__init__()
        self._position = position
        self._skill = skill

    @property
    def skill(self) -> str | None:
        return self._skill

    def compose(self) -> ComposeResult:
        caption, table = TABLES[self._position]()
        heading, rule, *rows = block_lines([table])
        yield TitleBar(caption.text.removesuffix("."))
        yield Static(f"\n{heading}\n{rule}", classes="heading", markup=False)
        yield Menu(*map(Content, rows))
        yield self.key_bar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "formulas" or self.may_look_up

    async def action_turn(self, by: int) -> None:
        await self.action_table((self._position + by) % len(TABLES))
