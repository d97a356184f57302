"""A template's givens to fill in, beside the question that they make."""

from collections.abc import Mapping, Sequence
from typing import cast

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalGroup, VerticalScroll
from textual.widgets import OptionList, Static

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Template
from srmtutor.checker.lists import Rows
from srmtutor.model.problem import Problem
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.problems.givens import as_typed, blanks_of, title_of
from srmtutor.problems.numbers.cases import case_label, case_labels
from srmtutor.study.practice.quiz import Rules
from srmtutor.tui.page import BACK, HELP, LESSON, REFERENCE, Page, in_order
from srmtutor.tui.solve.boxes import GivenBox, GivenField
from srmtutor.tui.solve.result import OwnQuestionScreen, OwnSolutionScreen
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Note, Pane
from srmtutor.tui.widgets.menu import Setting

_SECONDS_TO_SETTLE = 0.3


class OwnNumbersScreen(Page):
    """Starts with the recipe's numbers. The question follows the boxes once typing pauses."""

    AUTO_FOCUS = "GivenBox"
    BINDINGS = in_order(
        Binding("enter", "solve", "Solve", tooltip="Show the worked solution"),
        Binding("ctrl+t", "answer", "Answer first", tooltip="Answer it yourself, and be graded"),
        Binding("tab", "app.focus_next", "Next box"),
        BACK,
        HELP,
        *REFERENCE,
        LESSON,
        Binding("pageup", "move(0, -1)", show=False),
        Binding("pagedown", "move(0, 1)", show=False),
    )
    ADVICE = (
        "Type over each number. A box also takes a calculation, such as 0.4^2.",
        "Put commas between the numbers of a list, and semicolons between the rows of a table."
        " Or paste them from a spreadsheet: several columns fill several lists.",
        "An answer on your own numbers is graded, but is not recorded in your progress.",
    )

    def __init__(self, bank: Bank, recipe: Recipe) -> None:
        super().__init__()
        self._bank = bank
        self._template = cast(Template, bank.item(str(recipe.template)))
        self._recipe = replace(recipe, case=case_label(self._template, recipe))
        self._boxes = self._boxes_for({})
        if not self._boxes:
            raise TutorError("It has no numbers to set.")
        self._fields = VerticalGroup(*map(GivenField, self._boxes))
        self._note = Note()
        self._question = BlocksView()

    @property
    def skill(self) -> str:
        return self._template.skill

    def compose(self) -> ComposeResult:
        yield TitleBar(f"Solve › {title_of(self._template)}")
        with Container(id="halves"):
            with VerticalScroll(id="form", can_focus=False):
                labels = case_labels(self._template)
                if len(labels) > 1:
                    yield Static("Case", classes="heading")
                    yield Setting(labels, labels.index(self._recipe.case))
                yield self._fields
            yield Pane(self._question)
        yield self._note
        yield self.key_bar()

    def on_mount(self) -> None:
        self._pause = self.set_interval(_SECONDS_TO_SETTLE, self._problem, pause=True)
        self._problem()

    def on_input_changed(self) -> None:
        self._pause.reset()

    async def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        """Change the case, and keep whatever the learner has typed for the givens that it has."""
        # The list starts on its first row, and that event arrives after it has moved on.
        case = case_labels(self._template)[event.option_list.highlighted or 0]
        if case == self._recipe.case:
            return
        own = dict(self._recipe.own_numbers)
        typed = {
            box.blank.name: box.value
            for box in self._boxes
            if box.value != box.blank.example or box.blank.name in own
        }
        self._recipe = replace(self._recipe, case=case, own_numbers=())
        with self.tutor.reporting("This case cannot be drawn"):
            self._boxes = self._boxes_for(typed)
        async with self._fields.batch():
            await self._fields.remove_children()
            await self._fields.mount_all(map(GivenField, self._boxes))
        self._problem()

    def on_given_box_block_pasted(self, event: GivenBox.BlockPasted) -> None:
        """Put pasted cells in their box. Several columns fill that list and the lists after it."""
        box, blank = event.box, event.box.blank
        later = self._boxes[self._boxes.index(box) :]
        lists = [each for each in later if each.blank.dimensions == 1]
        try:
            if texts := _as_columns(event.text, lists) if blank.dimensions == 1 else []:
                for each, text in zip(lists, texts, strict=False):
                    each.value = text
            elif blank.limits.labels:
                box.value = blank.tidied(event.text)
            else:
                self._fill(box, lists, blank.read_rows(event.text))
        except TutorError as error:
            self._note.warn(f"Nothing was pasted. {error}")

    def _fill(self, box: GivenBox, lists: Sequence[GivenBox], rows: Rows) -> None:
        blank = box.blank
        columns = list(zip(*rows, strict=True))
        if blank.dimensions == 2:
            box.value = as_typed(tuple(map(tuple, rows)))
        elif len(rows) == 1 or len(columns) == 1:
            box.value = as_typed(tuple(number for row in rows for number in row))
        elif blank.dimensions == 1 and len(columns) <= len(lists):
            for each, column in zip(lists, columns, strict=False):
                each.value = as_typed(column)
        else:
            self._note.warn(
                f"Nothing was pasted. {blank.name} takes {blank.takes}, "
                f"not {len(rows)} rows of {len(columns)} numbers."
            )

    def action_solve(self) -> None:
        if self.is_active and (problem := self._problem()):
            self.open(OwnSolutionScreen(problem))

    def action_answer(self) -> None:
        if self.is_active and (problem := self._problem()):
            # Own numbers may be easy or solved already, so they say nothing sure of the learner.
            quiz = self.tutor.quiz([problem.recipe], Rules(1, choices=False, recorded=False))
            self.open(OwnQuestionScreen(quiz))

    def _boxes_for(self, typed: Mapping[str, str]) -> list[GivenBox]:
        blanks = blanks_of(self._bank, self._template, self._recipe)
        return [GivenBox(blank, typed.get(blank.name, blank.example)) for blank in blanks]

    def _problem(self) -> Problem | None:
        """Draw the problem on what is in the boxes and show its question, or say what is wrong."""
        self._pause.pause()
        try:
            numbers = sorted((box.blank.name, box.blank.read(box.value)) for box in self._boxes)
            problem = draw(self._bank, replace(self._recipe, own_numbers=tuple(numbers)))
        except TutorError as error:
            self._note.warn(str(error))
            self._question.add_class("quiet")
            return None
        self._note.clear()
        self._question.remove_class("quiet").show(problem.question)
        return problem


def _as_columns(text: str, lists: Sequence[GivenBox]) -> list[str]:
    """Read a spreadsheet's block a column at a time, each as its own list takes it.

    That is needed where a column holds labels or percents. Any other text gives no columns.
    """
    rows = [line.split("\t") for line in text.strip("\r\n").splitlines()]
    if len(rows) < 2 or len(set(map(len, rows))) > 1 or len(rows[0]) > len(lists):
        return []
    blanks = [each.blank for each in lists[: len(rows[0])]]
    if not any(blank.limits.labels or blank.limits.percent for blank in blanks):
        return []
    columns = zip(*rows, strict=True)
    return [blank.tidied("\n".join(cells)) for blank, cells in zip(blanks, columns, strict=True)]
