"""One search over everything, with results as the learner types."""

import asyncio

from textual import on
from textual.binding import Binding
from textual.content import Content
from textual.message import Message

from srmtutor import TutorError
from srmtutor.model.blocks import Block, Text
from srmtutor.problems.formula_sheet import sheet_formulas
from srmtutor.render.pages import formula_blocks
from srmtutor.search.documents import Document
from srmtutor.search.results import KIND_NAMES, Result, Search, load_search
from srmtutor.tui import routes
from srmtutor.tui.lookup import LookupPage
from srmtutor.tui.page import BACK, HELP, SCROLLING, Page, in_order
from srmtutor.tui.widgets.bars import progress_bar

_INVITATION = (
    "Type a word, an abbreviation or a whole question. A book's section, such as ISL 8.1, finds the"
    " lessons that cover it, and so does a sample question's number, such as SOA 23."
)
_KIND_COLUMN = 9
_BAR_CELLS = 30


class _Indexed(Message):
    """Sent from the thread that builds the index."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self.share = share


class FindScreen(LookupPage):
    """Lists what matches, best first, over a little of the result that is highlighted."""

    BINDINGS = in_order(
        Binding("enter", "choose", "Open", tooltip="Open this result"),
        Binding("enter", "practice", "Practice", tooltip="Practice this"),
        BACK,
        HELP,
        *SCROLLING,
    )
    ADVICE = (_INVITATION,)

    def __init__(self) -> None:
        super().__init__("Find", "Type what you are looking for", _INVITATION)
        self._search: Search | None = None
        self._searched: str | None = None
        self._results: list[Result] = []

    @property
    def offers_find(self) -> bool:
        return False

    @property
    def _result(self) -> Result | None:
        return self._results[self.menu.highlighted or 0] if self._results else None

    def on_mount(self) -> None:
        self.run_worker(self._load())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action not in ("choose", "practice"):
            return True
        result = self._result
        return result is not None and _is_drill(result.document) == (action == "practice")

    def on_input_changed(self) -> None:
        self._list()

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_practice(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        if self._result and self.is_active:
            with self.tutor.reporting("This cannot be opened"):
                self.open(self._screen_for(self._result.document))

    @on(_Indexed)
    def _show_progress(self, event: _Indexed) -> None:
        if self._search is None:
            bar = progress_bar(round(event.share * _BAR_CELLS), _BAR_CELLS)
            self.preview.show((Text("Making the index. You can start typing."), Text(bar)))

    async def _load(self) -> None:
        def tell(share: float) -> None:
            self.post_message(_Indexed(share))

        try:
            self._search = await asyncio.to_thread(load_search, self.tutor.bank, tell)
        except TutorError as error:
            self.call_later(self.preview.show, (Text(f"Nothing can be searched. {error}"),))
        else:
            self._list()

    def _list(self) -> None:
        """Search for what the box holds now, which a burst of keys may have changed again."""
        if self._search is None or self.box.value == self._searched:
            return
        self._searched = self.box.value
        self._results = self._search.find(self._searched)
        self.menu.show(map(_row, self._results))
        self.show_preview()

    def show_preview(self) -> None:
        if self._result:
            self.preview.show(self._blocks_of(self._result))
        elif self.box.value.strip():
            self.preview.show((Text("Nothing matches. Try other words."),))
        else:
            self.preview.show((Text(_INVITATION),))
        self.refresh_keys()

    def _blocks_of(self, result: Result) -> tuple[Block, ...]:
        document = result.document
        if document.kind == "formula" and document.skill:
            try:
                formulas = sheet_formulas(self.tutor.bank.skill(document.skill))
            except TutorError as error:
                return (Text(f"This formula cannot be read. {error}"),)
            named = (each for each in formulas if each.title == document.id)
            return tuple(block for each in named for block in formula_blocks(each))
        return (Text(document.title), Text(result.excerpt))

    def _screen_for(self, document: Document) -> Page:
        match document.kind:
            case "lesson":
                return routes.LessonScreen(document.id, browsing=True)
            case "page":
                return routes.LessonScreen(document.id, page=document.page)
            case "term":
                return routes.GlossaryScreen(first=[document.id])
            case "formula":
                return routes.FormulasScreen(document.skill, first=document.id)
            case "template":
                return self.tutor.drill_screen(document.id)
            case "fact":
                # The learner has just read the fact, so a question on it alone would show nothing.
                return self.tutor.drill_screen(self.tutor.bank.item(document.id).skill)


def _is_drill(document: Document) -> bool:
    return document.kind in ("fact", "template")


def _row(result: Result) -> Content:
    document = result.document
    is_told = result.lesson_title.lower() in ("", document.title.lower())
    return Content.assemble(
        (KIND_NAMES[document.kind].ljust(_KIND_COLUMN), "$text-accent"),
        document.title,
        ("" if is_told else f"  ·  {result.lesson_title}", "dim"),
    )
