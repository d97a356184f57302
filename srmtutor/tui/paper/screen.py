"""Writing a PDF or a deck, and typing in a paper's letters afterward."""

import asyncio
from dataclasses import replace
from threading import Event

from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message

from srmtutor import TutorError
from srmtutor.study.exam.marking import AlreadyGradedError, grade_paper, write_letters
from srmtutor.study.printing.deck import write_deck
from srmtutor.study.printing.order import FileInTheWayError, Order
from srmtutor.study.printing.papers import WITHOUT_QUESTIONS, print_order
from srmtutor.study.store.exams import graded_papers, ungraded_papers
from srmtutor.tui import routes
from srmtutor.tui.page import BACK, HELP, Page, in_order
from srmtutor.tui.paper.forms import DECK, GradingForm, OrderForm
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import Note


class PaperScreen(Page):
    """Writes what the order form asks for, and grades the letters of a printed paper."""

    AUTO_FOCUS = "Setting"
    BINDINGS = in_order(
        Binding("enter", "print", "Print", tooltip="Write the file"),
        Binding("enter", "tick", "Tick", tooltip="Tick or clear a skill"),
        Binding("enter", "grade", "Grade", tooltip="Grade the highlighted paper, and record it"),
        Binding("ctrl+p", "print_anywhere", "Print", tooltip="Write the file"),
        Binding("ctrl+r", "replace", "Replace the file"),
        Binding("ctrl+r", "grade_again", "Replace the letters"),
        Binding("escape", "stop", "Stop", tooltip="Stop, and write nothing"),
        Binding("tab", "app.focus_next", "Next"),
        HELP,
        BACK,
    )
    ADVICE = (
        "With no skill ticked, a worksheet, the book, the summary or the deck draws on them all.",
        "Type a letter for each question, with - for a blank.",
        "To correct a graded paper, highlight it and press Enter for its letters. Change them, and"
        " press Ctrl+R.",
    )

    class Progressed(Message):
        def __init__(self, line: str) -> None:
            super().__init__()
            self.line = line

    def __init__(self) -> None:
        super().__init__()
        self._form = OrderForm(self.tutor.bank)
        self._grading = GradingForm()
        self._note = Note()
        self._refused: tuple[str, Order] | None = None
        self._can_stop = False
        self._stopping = Event()
        self._printing = False

    def compose(self) -> ComposeResult:
        yield TitleBar("Paper")
        yield self._form
        yield self._grading
        yield self._note
        yield self.key_bar()

    def on_screen_resume(self) -> None:
        self._list_papers()
        self._form.suit_the_kind()

    def on_unmount(self) -> None:
        self._stopping.set()

    def on_paper_screen_progressed(self, event: Progressed) -> None:
        if self._printing:
            self._note.say("busy", event.line)
            if not self._can_stop:
                self._can_stop = True
                self.refresh_keys()

    def on_descendant_focus(self) -> None:
        self.refresh_keys()

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_keys()

    def on_input_changed(self) -> None:
        self._refused = None
        self.refresh_keys()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "stop":
            return self._can_stop
        within = self.focused.ancestors if self.focused else []
        picking = self._form.picker in within
        grading = self._grading in within
        regrading = grading and self._grading.is_correction
        usable = {
            "print": not (picking or grading),
            "tick": picking,
            "grade": grading,
            "print_anywhere": picking,
            "replace": self._refused is not None and not regrading,
            "grade_again": regrading,
            "back": True,
        }
        return action not in usable or (usable[action] and not self._printing)

    def action_tick(self) -> None:
        self._form.picker.choose()

    def action_print_anywhere(self) -> None:
        self.action_print()

    def action_print(self) -> None:
        try:
            self._start(self._form.kind, self._form.order())
        except TutorError as error:
            self._note.warn(str(error))

    def action_replace(self) -> None:
        if self._refused:
            kind, order = self._refused
            self._start(kind, replace(order, replace=True))

    def action_stop(self) -> None:
        self._stopping.set()

    def action_grade(self) -> None:
        self._grade(again=False)

    def action_grade_again(self) -> None:
        self._grade(again=True)

    def _grade(self, *, again: bool) -> None:
        """Grade the highlighted paper. With no letters typed, offer those that it has."""
        paper, letters = self._grading.paper, self._grading.letters
        if paper is None or not letters.value.strip():
            if paper and paper.finished:
                letters.clear()
                letters.insert_text_at_cursor(write_letters(paper))
            letters.focus()
            return
        try:
            graded = grade_paper(
                self.tutor.store, paper.id, letters.value, self.tutor.now(), again=again
            )
        except AlreadyGradedError as error:
            letters.focus()
            self._note.warn(f"{error} Press Ctrl+R to replace its letters with these.")
            return
        except TutorError as error:
            self._note.warn(str(error))
            return
        letters.clear()
        self._note.clear()
        self.open(routes.ReportScreen(graded))

    def _start(self, kind: str, order: Order) -> None:
        self._printing = True
        self._stopping.clear()
        self._refused = None
        self._note.say("busy", "Making cards" if kind == DECK else "Typesetting")
        self.refresh_keys()
        self.run_worker(self._print(kind, order))

    def _write(self, kind: str, order: Order) -> str:
        """Write the file, off the app's thread, and say what it is."""
        store = self.tutor.store
        bank = self.tutor.bank
        now = self.tutor.now()
        if kind == DECK:
            return f"a deck of {write_deck(store, bank, order, now, self._report):,} cards"
        paper = print_order(store, bank, order, now, self._report)
        return f"paper {paper.id}" if paper else f"the {WITHOUT_QUESTIONS[kind]}"

    def _report(self, stage: str, detail: str) -> None:
        if self._stopping.is_set():
            raise TutorError("Stopped. No file was written.")
        self.post_message(self.Progressed(f"{stage}: {detail}"))

    async def _print(self, kind: str, order: Order) -> None:
        try:
            what = await asyncio.to_thread(self._write, kind, order)
        except FileInTheWayError as error:
            self._refused = kind, order
            self._note.warn(f"{error} Type another name, or Ctrl+R to replace it.")
        except TutorError as error:
            self._note.warn(str(error))
        else:
            self._note.say("correct", f"Wrote {what} to {order.file}")
            self._list_papers()
        self._printing = self._can_stop = False
        self._form.suit_the_kind()
        self.refresh_keys()

    def _list_papers(self) -> None:
        store = self.tutor.store
        with self.tutor.ignoring_the_store(self._note.warn):
            if store.exists():
                self._grading.show([*ungraded_papers(store), *graded_papers(store)])
