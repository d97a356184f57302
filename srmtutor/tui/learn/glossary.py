"""The glossary: a list of terms to filter, over the definition of the one highlighted."""

import asyncio
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input

from srmtutor import TutorError
from srmtutor.course.glossary import Glossary, load_glossary
from srmtutor.model.blocks import Text
from srmtutor.model.lesson import Term
from srmtutor.render.lessons import term_blocks
from srmtutor.tui import routes
from srmtutor.tui.page import BACK, HELP, SCROLLING, Page, in_order
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView
from srmtutor.tui.widgets.boxes import TextBox
from srmtutor.tui.widgets.menu import Menu, is_wanted


class GlossaryScreen(Page):
    """Lists the terms named in `first`, then those that `text` uses, and then the rest."""

    AUTO_FOCUS = "TextBox"
    BINDINGS = in_order(
        Binding("enter", "read", "Read its page", tooltip="Read the page that defines this term"),
        BACK,
        HELP,
        *SCROLLING,
    )

    def __init__(self, first: Sequence[str] = (), text: str = "") -> None:
        super().__init__()
        self._first = first
        self._text = text
        self._glossary = Glossary(())
        self._listed: list[Term] = []
        self._filter = TextBox("Type to filter the terms")
        self._menu = Menu()
        self._menu.can_focus = False
        self._definition = BlocksView((Text("Gathering the terms…"),), id="definition")

    @property
    def _term(self) -> Term | None:
        return self._listed[self._menu.highlighted or 0] if self._listed else None

    def compose(self) -> ComposeResult:
        yield TitleBar("Glossary")
        yield self._filter
        yield self._menu
        yield self._definition
        yield self.key_bar()

    def on_mount(self) -> None:
        self.run_worker(self._gather())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "read" or (self._term is not None and self._term.lesson is not None)

    def on_input_changed(self, event: Input.Changed) -> None:
        if self._glossary.terms:
            self._list(event.value)

    def on_option_list_option_highlighted(self) -> None:
        self._define()

    def on_option_list_option_selected(self) -> None:
        self.action_read()

    def action_move(self, lines: int, pages: int) -> None:
        self._menu.move(lines, pages)

    def action_read(self) -> None:
        term = self._term
        if term and term.lesson and self.is_active:
            self.open(routes.LessonScreen(term.lesson, page=term.page))

    async def _gather(self) -> None:
        try:
            self._glossary = await asyncio.to_thread(load_glossary, self.tutor.bank)
        except TutorError as error:
            self._definition.show((Text(f"The glossary cannot be read. {error}"),))
        else:
            self._list(self._filter.value)

    def _list(self, typed: str) -> None:
        leading = [self._glossary.find(name) for name in ([typed] if typed else self._first)]
        if not typed:
            leading += self._glossary.used_in(self._text)
        wanted = [term for term in self._glossary.terms if is_wanted(typed, *term.names)]
        self._listed = list(dict.fromkeys([*filter(None, leading), *wanted]))
        self._menu.set_options(Content(term.name) for term in self._listed)
        self._menu.highlighted = 0 if self._listed else None
        self._define()

    def _define(self) -> None:
        term = self._term
        if term is None:
            self._definition.show((Text("No term matches."),))
        else:
            lesson = self.tutor.bank.entries[term.lesson].title if term.lesson else None
            self._definition.show(term_blocks(term, lesson))
        self.refresh_keys()
