"""The glossary: a list of terms to filter, over the definition of the one highlighted."""

import asyncio
from collections.abc import Sequence

from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input

from srmtutor import TutorError
from srmtutor.course.glossary import Glossary, load_glossary
from srmtutor.model.blocks import Text
from srmtutor.model.lesson import Term
from srmtutor.render.lessons import term_blocks
from srmtutor.tui import routes
from srmtutor.tui.lookup import LookupPage
from srmtutor.tui.page import BACK, HELP, SCROLLING, in_order
from srmtutor.tui.widgets.menu import is_wanted


class GlossaryScreen(LookupPage):
    """Lists the terms named in `first`, then those that `text` uses, and then the rest."""

    BINDINGS = in_order(
        Binding("enter", "read", "Read its page", tooltip="Read the page that defines this term"),
        BACK,
        HELP,
        *SCROLLING,
    )

    def __init__(self, first: Sequence[str] = (), text: str = "") -> None:
        super().__init__("Glossary", "Type to filter the terms", "Gathering the terms…")
        self._first = first
        self._text = text
        self._glossary = Glossary(())
        self._listed: list[Term] = []

    @property
    def _term(self) -> Term | None:
        return self._listed[self.menu.highlighted or 0] if self._listed else None

    def on_mount(self) -> None:
        self.run_worker(self._gather())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "read" or (self._term is not None and self._term.lesson is not None)

    def on_input_changed(self, event: Input.Changed) -> None:
        if self._glossary.terms:
            self._list(event.value)

    def on_option_list_option_selected(self) -> None:
        self.action_read()

    def action_read(self) -> None:
        term = self._term
        if term and term.lesson and self.is_active:
            self.open(routes.LessonScreen(term.lesson, page=term.page))

    async def _gather(self) -> None:
        try:
            self._glossary = await asyncio.to_thread(load_glossary, self.tutor.bank)
        except TutorError as error:
            self.preview.show((Text(f"The glossary cannot be read. {error}"),))
        else:
            self._list(self.box.value)

    def _list(self, typed: str) -> None:
        leading = [self._glossary.find(name) for name in ([typed] if typed else self._first)]
        if not typed:
            leading += self._glossary.used_in(self._text)
        wanted = [term for term in self._glossary.terms if is_wanted(typed, *term.names)]
        self._listed = list(dict.fromkeys([*filter(None, leading), *wanted]))
        self.menu.show(Content(term.name) for term in self._listed)
        self.show_preview()

    def show_preview(self) -> None:
        term = self._term
        if term is None:
            self.preview.show((Text("No term matches."),))
        else:
            lesson = self.tutor.bank.entries[term.lesson].title if term.lesson else None
            self.preview.show(term_blocks(term, lesson))
        self.refresh_keys()
