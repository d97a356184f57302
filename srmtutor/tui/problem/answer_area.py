"""Where an answer is given: a step's boxes, the problem's, or a prompt for a letter."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widget import Widget
from textual.widgets import Button

from srmtutor.checker.grading import letters_offered
from srmtutor.checker.guided import step_parts
from srmtutor.model.blocks import Item, Partition, Text, Tree
from srmtutor.model.verdict import Verdict
from srmtutor.study.practice.question import Question
from srmtutor.tui.widgets.blocks import BlocksView, Note
from srmtutor.tui.widgets.boxes import AnswerBoxes, Calculator

_ONE_KEY = "Answer with one key: T for true, F for false, or X if you don't know."


class AnswerArea(Vertical):
    """The controls for answering, over a `note` for a hint, a second try or a fault.

    With `one_key`, it asks for true or false. `with_button` adds a button for "I don't know".
    """

    def __init__(self, *, one_key: bool = False, with_button: bool = False) -> None:
        super().__init__()
        self._one_key = one_key
        self._with_button = with_button
        self.note = Note()
        self._controls = Vertical(id="controls")

    @property
    def typed(self) -> str:
        return "".join(boxes.text for boxes in self.query(AnswerBoxes))

    def compose(self) -> ComposeResult:
        yield self._controls
        yield self.note

    def on_input_changed(self) -> None:
        self.withdraw_complaint()

    def send_back(self, verdict: Verdict) -> None:
        """Say why the answer does not count, in place of the boxes' own word on it."""
        self.note.give(verdict)
        if verdict.outcome == "unreadable":
            for boxes in self.query(AnswerBoxes):
                boxes.reading.update("")

    def withdraw_complaint(self) -> None:
        if self.note.has_class("unreadable"):
            self.note.clear()

    async def ask(self, question: Question) -> None:
        self.note.clear()
        self.screen.set_focus(None)
        await self._controls.remove_children()
        controls = [_prompt(_ONE_KEY)] if self._one_key else list(_controls(question))
        if self._with_button:
            controls.append(_dont_know_button(question))
        await self._controls.mount_all(controls)
        for boxes in self.query(AnswerBoxes):
            boxes.focus_first()

    def focus_empty(self) -> bool:
        return any(boxes.focus_empty() for boxes in self.query(AnswerBoxes))

    def refuse(self, reason: str) -> None:
        """Take no more answers, and say why."""
        self.screen.set_focus(None)
        self._controls.display = False
        self.note.warn(reason)


def _controls(question: Question) -> Sequence[Widget]:
    problem, walkthrough = question.problem, question.walkthrough
    if walkthrough and (step := walkthrough.step):
        marker = f"Step {len(walkthrough.worked) + 1} of {len(walkthrough.steps)}:"
        wanted = "" if "find " in step.ask.lower() else f" Find {step.symbol}."
        ask = Item(marker, (Text(step.ask + wanted),))
        boxes = AnswerBoxes(step_parts(problem, step), question.ans, step.symbol)
        return [BlocksView((ask,), classes="heading"), boxes]
    if not question.by_letter:
        return [AnswerBoxes(problem.parts, question.ans)]
    prompt = f"Answer with {letters_offered(problem)}, then Enter."
    # Matching a tree to its regions takes no arithmetic, and the drawings need the lines.
    is_matching = all(isinstance(each.content, Tree | Partition) for each in problem.choices)
    calculator = [] if problem.kind == "concept" or is_matching else [Calculator(question.ans)]
    return [_prompt(prompt), *calculator]


def _prompt(words: str) -> Widget:
    return BlocksView((Text(words),), classes="heading")


def _dont_know_button(question: Question) -> Widget:
    """Make the button, and name the easiest key for it. A box would take a plain letter."""
    button = Button(f"I don't know ({'press X' if question.by_letter else 'Ctrl+D'})", compact=True)
    button.can_focus = False
    return button
