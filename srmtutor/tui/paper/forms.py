"""The two forms of the paper screen: what to print, and the letters to grade."""

from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.render.pdf.documents import PageSize
from srmtutor.study.exam.blueprint import FULL_LENGTH
from srmtutor.study.levels import LEVELS, Level
from srmtutor.study.practice.quiz import DEFAULT_LENGTH
from srmtutor.study.printing.deck import DECK_SUFFIX
from srmtutor.study.printing.order import Order
from srmtutor.study.printing.papers import BOOK, EXAM, FORMULAS, MISSED, PDF_SUFFIX, SUMMARY
from srmtutor.study.records import Exam
from srmtutor.study.seeds import new_seed
from srmtutor.tui.widgets.boxes import TextBox
from srmtutor.tui.widgets.menu import Menu, Setting
from srmtutor.tui.widgets.skills import SkillPicker

DECK = "deck"
_WORKSHEET = "worksheet"
_KINDS = {
    EXAM: "Mock exam",
    _WORKSHEET: "Worksheet",
    MISSED: "Missed problems",
    FORMULAS: "Formula sheet",
    BOOK: "Course book",
    SUMMARY: "Course summary",
    DECK: "Anki deck",
}
_USUAL_COUNTS = {
    EXAM: str(FULL_LENGTH),
    _WORKSHEET: str(DEFAULT_LENGTH),
    MISSED: f"up to {FULL_LENGTH}",
}
_OF_TICKED_SKILLS = (_WORKSHEET, BOOK, SUMMARY, DECK)
_SIZES: tuple[PageSize, ...] = ("letter", "a4")


class OrderForm(Horizontal):
    """Asks what to print and where, showing only the fields that suit that kind of file."""

    def __init__(self, bank: Bank) -> None:
        super().__init__()
        self._bank = bank
        self._what = Setting(list(_KINDS.values()))
        self._page = Setting(["Letter", "A4"])
        self._level = Setting([level.capitalize() for level in LEVELS], list(LEVELS).index("exam"))
        self._count = TextBox()
        self._file = TextBox()
        self._count_field = _field("Questions", self._count)
        self._about_level = Static()
        self._level_panel = Vertical(self._level, self._about_level, id="level", classes="framed")
        self._level_panel.border_title = "Level"
        self._page_field = _field("Page", self._page)
        self._ticked: set[str] = set()
        self.picker = SkillPicker(bank, self._ticked)

    @property
    def kind(self) -> str:
        return list(_KINDS)[self._what.highlighted or 0]

    @property
    def _chosen_level(self) -> Level:
        return list(LEVELS)[self._level.highlighted or 0]

    def compose(self) -> ComposeResult:
        with Vertical(id="order", classes="framed") as form:
            form.border_title = "Print"
            yield _field("What", self._what).add_class("kinds")
            yield self._count_field
            yield self._page_field
            yield _field("File", self._file)
        yield self._level_panel
        yield self.picker

    def on_option_list_option_highlighted(self) -> None:
        self.suit_the_kind()

    def order(self) -> Order:
        typed = self._count.value.strip() if self.kind in _USUAL_COUNTS else ""
        if typed and not (typed.isdecimal() and len(typed) < 10):
            raise TutorError("The number of questions must be a whole number.")
        ticked = self._ticked if self.kind in _OF_TICKED_SKILLS else ()
        skills = tuple(name for name in self._bank.entries if name in ticked)
        # Windows puts quotation marks around a copied path.
        name = self._file.value.strip().strip('"') or self._unused_name()
        return Order(
            skills if self.kind in (_WORKSHEET, DECK) else (self.kind, *skills),
            Path(name),
            new_seed(),
            int(typed) if typed else None,
            _SIZES[self._page.highlighted or 0],
            level=self._chosen_level if self.kind == EXAM else None,
        )

    def suit_the_kind(self) -> None:
        self.picker.display = self.kind in _OF_TICKED_SKILLS
        self._count_field.display = self.kind in _USUAL_COUNTS
        self._level_panel.display = self.kind == EXAM
        self._about_level.update(LEVELS[self._chosen_level].summary)
        self._page_field.display = self.kind != DECK
        self._count.placeholder = _USUAL_COUNTS.get(self.kind, "")
        self._file.placeholder = self._unused_name()

    def _unused_name(self) -> str:
        suffix = DECK_SUFFIX if self.kind == DECK else PDF_SUFFIX
        numbered = (f"srm-{self.kind}-{number}{suffix}" for number in count(2))
        names = chain([f"srm-{self.kind}{suffix}"], numbered)
        return next(name for name in names if not Path(name).exists())


class GradingForm(Vertical):
    """The papers, and a box for the highlighted one's letters. It is hidden while there is none."""

    def __init__(self) -> None:
        super().__init__(classes="framed")
        self.border_title = "Grade a paper"
        self.display = False
        self._menu = Menu()
        self.letters = TextBox("such as ABD-E, with - for a blank")
        self._papers: Sequence[Exam] = ()

    @property
    def paper(self) -> Exam | None:
        return None if self._menu.highlighted is None else self._papers[self._menu.highlighted]

    @property
    def is_correction(self) -> bool:
        """Whether letters are typed for a paper that has been graded."""
        return bool(self.paper and self.paper.finished and self.letters.value.strip())

    def compose(self) -> ComposeResult:
        yield _field("Paper", self._menu)
        yield _field("Letters", self.letters)

    def show(self, papers: Sequence[Exam]) -> None:
        """List the papers. One that is highlighted stays so, lest its letters go to another."""
        kept = self.paper if self.letters.value else None
        self._papers = papers
        self.display = bool(papers)
        self._menu.set_options(map(_row, papers))
        self._menu.highlighted = papers.index(kept) if kept in papers else 0


def _field(title: str, control: Widget) -> Horizontal:
    return Horizontal(Static(title, classes="heading"), control, classes="field")


def _row(paper: Exam) -> Content:
    length = f"{len(paper.responses):>3} question{'s' if len(paper.responses) > 1 else ' '}"
    state = "Graded" if paper.finished else f"{paper.started:%Y-%m-%d}"
    return Content(f"{paper.id}  {state:<10} {length}  {paper.title}")
