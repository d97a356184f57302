"""The formula sheet. A skill's file is read only when scrolling is about to reach it."""

from textual.app import ComposeResult
from textual.widgets import Input, Static

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank, Entry
from srmtutor.model.blocks import Block, Text
from srmtutor.problems.formula_sheet import sheet_formulas
from srmtutor.render.pages import formula_blocks
from srmtutor.tui.page import BACK, HELP, REFERENCE, SCROLLING, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import FittedView, Pane
from srmtutor.tui.widgets.boxes import TextBox
from srmtutor.tui.widgets.menu import is_wanted


class FormulaList(Pane):
    """Starts with the formulas of `skill`, and among them with the one whose title is `first`."""

    def __init__(self, bank: Bank, skill: str | None, first: str = "") -> None:
        super().__init__()
        self._bank = bank
        self._skill = skill
        self._first = first
        self._waiting: list[Entry] = []

    def on_mount(self) -> None:
        self.call_later(self.keep_to, "")
        self.watch(self, "scroll_y", self._extend, init=False)

    async def keep_to(self, typed: str) -> None:
        """List the formulas of the skills that these words find."""
        found = [
            entry
            for entry in self._bank.entries.values()
            if is_wanted(typed, entry.title, entry.id, entry.topic.title)
        ]
        self._waiting = sorted(found, key=lambda entry: entry.id != self._skill)
        await self.remove_children()
        self.scroll_home(animate=False, immediate=True)
        await self._extend()

    async def _extend(self) -> None:
        """Add one skill if the end is near, and come back after the screen has had its turn."""
        if not self._waiting:
            if not self.children:
                await self.mount(Static("No formulas match.", classes="quiet"))
        elif not self.children or self.max_scroll_y - self.scroll_y < 2 * self.app.size.height:
            entry = self._waiting.pop(0)
            if blocks := self._formulas(entry):
                heading = f"{entry.topic.title} › {entry.title}"
                await self.mount(
                    Static(heading, classes="heading", markup=False),
                    FittedView(blocks, classes="section"),
                )
            self.call_after_refresh(self._extend)

    def _formulas(self, entry: Entry) -> list[Block]:
        try:
            formulas = sheet_formulas(self._bank.skill(entry.id))
        except TutorError as error:
            return [Text(f"These formulas cannot be read. {error}")]
        formulas.sort(key=lambda each: each.title != self._first)
        return [block for each in formulas for block in formula_blocks(each)]


class FormulasScreen(Page):
    """Shows the sheet under a box that filters it."""

    IS_REFERENCE = True
    BINDINGS = [BACK, HELP, *REFERENCE[1:], *SCROLLING]

    def __init__(self, skill: str | None, first: str = "") -> None:
        super().__init__()
        self._skill = skill
        self._list = FormulaList(self.tutor.bank, skill, first).add_class("spaced")

    @property
    def skill(self) -> str | None:
        return self._skill

    def compose(self) -> ComposeResult:
        yield TitleBar("Formula sheet")
        yield TextBox("Type to filter by skill or topic")
        yield self._list
        yield self.key_bar()

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list.call_later(self._list.keep_to, event.value)
