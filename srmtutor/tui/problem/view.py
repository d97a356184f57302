"""A problem as it lies on the screen: the question, a place to answer, and then the solution."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Static

from srmtutor.checker.grading import key_sentence
from srmtutor.model.blocks import Item, Text
from srmtutor.model.problem import Problem
from srmtutor.render.pages import solution_blocks
from srmtutor.study.answered import Answered
from srmtutor.study.practice.walkthrough import Walkthrough
from srmtutor.tui.page import LESSON
from srmtutor.tui.problem.desk import AimedPane, Desk
from srmtutor.tui.problem.steps import StepsView, as_given, values_read
from srmtutor.tui.widgets.bars import KeyLink
from srmtutor.tui.widgets.blocks import BlocksView, Note, Pane
from srmtutor.tui.widgets.choices import ChoiceList

# A code holds all of a learner's own numbers, which could fill the screen.
_LONGEST_CODE = 100


class ProblemView(Vertical):
    """A question, with its steps and solution under it, or beside it on a wide screen."""

    def __init__(self, problem: Problem, *controls: Widget) -> None:
        super().__init__()
        self.problem = problem
        self.choices = ChoiceList(problem)
        self._code = Static(id="code", markup=False)
        self._steps = (StepsView(below=True), StepsView(below=False))
        self._given = BlocksView(classes="spaced")
        self._verdict, self._own_note = Note(), BlocksView(id="own-note")
        waiting = BlocksView((Text("The solution will appear here."),), classes="quiet")
        self._solutions = (BlocksView(classes="below"), waiting)
        self._links = (KeyLink(LESSON, "spaced below"), KeyLink(LESSON, "spaced"))
        self._controls = controls
        self._page = AimedPane(
            BlocksView(problem.question),
            self._steps[0],
            self.choices,
            self._given,
            self._verdict,
            self._own_note,
            self._solutions[0],
            self._links[0],
            id="page",
        )
        self._beside = Pane(self._steps[1], waiting, self._links[1], id="beside")
        self._given.display = False
        self.label()

    def compose(self) -> ComposeResult:
        yield self._code
        yield Horizontal(Desk(self._page, *self._controls), self._beside, id="columns")

    def on_resize(self) -> None:
        self._page.refresh(layout=True)

    def label(self, *tags: str) -> None:
        outside = ["outside the exam's readings"] if self.problem.outside else []
        code = [f"Code {self.problem.code}"] if 0 < len(self.problem.code) <= _LONGEST_CODE else []
        self._code.update("  ·  ".join([*tags, *outside, *code]))

    def link_to_lesson(self) -> None:
        for link in self._links:
            link.show("Read the page that teaches this")

    def show_note(self, note: str) -> None:
        self._own_note.show((Item("Your note:", (Text(note),)),) if note else ())

    def move(self, lines: int = 0, pages: int = 0) -> None:
        """Scroll. Side by side, a pane that can go no further leaves the move to the other."""
        for pane in (self._beside, self._page):
            before = pane.scroll_y
            pane.move(lines, pages)
            if pane.scroll_y != before:
                return

    def show_steps(self, walkthrough: Walkthrough, *, finished: bool = False) -> None:
        for view in self._steps:
            view.show_steps(walkthrough.worked, finished=finished)
        if walkthrough.worked and not finished:
            self._solutions[1].show(())
            self._page.aim_at(self._solutions[0])
            self._beside.scroll_end(animate=False)

    def reveal(self, answered: Answered) -> None:
        """Show what was answered, the verdict and the solution. A skip has no verdict."""
        for control in self._controls:
            control.display = False
        attempt = answered.attempt
        if attempt:
            verdict = attempt.verdict
            # The steps hand on their result to more digits than anyone typed.
            from_steps = attempt.guided and verdict.read
            given = values_read(verdict) if from_steps else as_given(attempt.given, verdict)
            self._verdict.give(verdict)
        else:
            given = "none"
            self._verdict.say("incorrect", key_sentence(self.problem, letters=self.choices.display))
        self._given.display = True
        self._given.show((Item("Your answer:", (Text(given),)),))
        self.choices.reveal(attempt.verdict.choice if attempt else None)
        self._solutions[0].add_class("spaced")
        solution = solution_blocks(self.problem)
        for view in self._solutions:
            view.remove_class("quiet").show(solution)
        self._page.aim_at(self._given)
        self._beside.scroll_home(animate=False, immediate=True)
