"""A problem as it lies on the screen: the question, a place to answer, and then the solution."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import Literal

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Static

from srmtutor.checker.grading import key_sentence
from srmtutor.model.blocks import Block, Item, Text
from srmtutor.model.problem import Problem
from srmtutor.render.pages import solution_blocks
from srmtutor.render.terminal.text import block_lines
from srmtutor.study.answered import Answered
from srmtutor.study.practice.walkthrough import Walkthrough
from srmtutor.tui.page import LESSON
from srmtutor.tui.problem.desk import AimedPane, Desk
from srmtutor.tui.problem.steps import StepsView, Trail, as_given, values_read
from srmtutor.tui.widgets.bars import KeyLink
from srmtutor.tui.widgets.blocks import WIDEST, BlocksView, Note, Pane
from srmtutor.tui.widgets.choices import ChoiceList

# A code holds all of a learner's own numbers, which could fill the screen.
LONGEST_CODE = 100

Face = Literal["question", "rest", "working"]


class ProblemView(Vertical):
    """A question, with its steps and solution under it, or beside it on a wide screen."""

    def __init__(self, problem: Problem, *controls: Widget) -> None:
        super().__init__()
        self.problem = problem
        self.choices = ChoiceList(problem)
        self._tags = Static(id="tags", markup=False)
        self._question = BlocksView(problem.question)
        self._steps = (StepsView(classes="below"), StepsView())
        self._trail = Trail()
        self._seen: set[int] = set()
        self._codes = (BlocksView(classes="quiet below"), BlocksView(classes="quiet"))
        self._given = BlocksView(classes="spaced")
        self._verdict = Note()
        self._own_note = BlocksView(id="own-note")
        waiting = BlocksView((Text("The solution will appear here."),), classes="quiet")
        self._solutions = (BlocksView(classes="below"), waiting)
        self._links = (KeyLink(LESSON, "spaced below"), KeyLink(LESSON, "spaced"))
        self._controls = controls
        self._page = AimedPane(
            self._question,
            self._steps[0],
            self.choices,
            self._given,
            self._verdict,
            self._own_note,
            self._solutions[0],
            self._links[0],
            self._codes[0],
            id="page",
        )
        self._beside = Pane(self._steps[1], waiting, self._links[1], self._codes[1], id="beside")
        self._given.display = False
        self.label()

    def compose(self) -> ComposeResult:
        yield self._tags
        yield Horizontal(Desk(self._page, self._trail, *self._controls), self._beside, id="columns")

    def on_resize(self) -> None:
        self._page.refresh(layout=True)

    def label(self, *tags: str) -> None:
        outside = ["outside the exam's readings"] if self.problem.outside else []
        self._tags.display = bool(tags or outside)
        self._tags.update("  ·  ".join([*tags, *outside]))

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
        """Show the steps so far, and bring back the question, which the next one asks about."""
        for view in self._steps:
            view.show_steps(walkthrough.worked, finished=finished)
        self._trail.show_steps(() if finished else walkthrough.worked)
        self._face_question()
        self._steps[0].set_class(not finished, "folded")
        if walkthrough.worked and not finished:
            self._solutions[1].show(())
            self._beside.scroll_end(animate=False)

    @property
    def next_face(self) -> Face | None:
        """What a flip would bring into view during guided steps, if anything is out of view."""
        if self.has_class("flipped"):
            return "question"
        if self._unseen_ends():
            return "rest"
        if self._trail.display and self._trail.is_folded:
            return "working"
        return "question" if self._seen and self._page.furthest else None

    def flip(self) -> None:
        """Turn to the next face. The answer's boxes are left as they are."""
        match self.next_face:
            case "rest":
                end = self._unseen_ends()[0]
                self._seen.add(round(self._page.scroll_y))
                self._page.aim_at(self._question, lambda _width: end)
                self._page.set_scroll(None, end)
            case "working":
                self.add_class("flipped")
                self._page.aim_at(self._solutions[0])
            case "question":
                self._face_question()

    def _unseen_ends(self) -> list[int]:
        """List the scroll positions of the question's ends that no flip has yet shown."""
        seen = {*self._seen, round(self._page.scroll_y)}
        return [end for end in (0, self._page.furthest) if end not in seen]

    def _face_question(self) -> None:
        """Show the choices if one is wanted, or else the question from its table or figure on."""
        self.remove_class("flipped")
        self._seen.clear()
        if self.choices.display:
            self._page.aim_at(self._solutions[0])
        else:
            self._page.aim_at(self._question, partial(_first_data_line, self.problem.question))

    def scroll_to_question(self) -> None:
        self._page.aim_at(self._question)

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
        if 0 < len(self.problem.code) <= LONGEST_CODE:
            for view in self._codes:
                view.show((Text(f"Code {self.problem.code}"),))
        self._page.aim_at(self._given)
        self._beside.scroll_home(animate=False, immediate=True)


def _first_data_line(question: Sequence[Block], width: int) -> int:
    """Give the line on which the first block that is not prose starts, or 0 if there is none."""
    prose = list(takewhile(lambda block: isinstance(block, Text), question))
    if not prose or len(prose) == len(question):
        return 0
    return len(block_lines(prose, min(width, WIDEST))) + 1
