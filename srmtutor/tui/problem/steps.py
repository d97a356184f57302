"""The guided steps that are behind the learner, each with its verdict."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from srmtutor.model.blocks import Block, Item, Text
from srmtutor.model.verdict import Verdict
from srmtutor.render.pages import step_block
from srmtutor.rounding import plain
from srmtutor.study.practice.walkthrough import Worked
from srmtutor.tui.widgets.blocks import MARKS, BlocksView

_PARAGRAPH = r".*(\n +\S.*)*"


class StepsView(BlocksView):
    """Shows the steps worked so far.

    When it is `below` the question, whose data must stay in view, a step passed takes only a line.
    """

    def __init__(self, *, below: bool) -> None:
        super().__init__(classes="below" if below else "")
        self._below = below

    def show_steps(self, worked: Sequence[Worked], *, finished: bool) -> None:
        """Show these steps. Once `finished`, only verdicts stay: the solution has the working."""
        blocks: list[Block] = []
        for number, each in enumerate(worked, 1):
            is_brief = finished or (self._below and _is_passed(each, worked[number:]))
            blocks += _in_brief(number, each) if is_brief else _in_full(number, each)
        self.set_class(bool(blocks), "spaced" if self._below else "section").show(blocks)

    def render(self) -> Content:
        content = super().render().highlight_regex("✓" + _PARAGRAPH, style="$text-success")
        return content.highlight_regex("✗" + _PARAGRAPH, style="$text-error")


def as_given(text: str, verdict: Verdict) -> str:
    """Give the text, with its value if it was a calculation."""
    is_calculation = any(sign in text.strip()[1:] for sign in "+-*/^(") or "ans" in text
    return f"{text} = {values_read(verdict)}" if is_calculation and verdict.read else text


def values_read(verdict: Verdict) -> str:
    return "; ".join(plain(value, 8) for value in verdict.read)


def _is_passed(worked: Worked, later: Sequence[Worked]) -> bool:
    """Say whether the learner has no more need of a step's working.

    A step that was only shown is never passed, and a slip not until the next is answered.
    """
    if worked.verdict is None:
        return False
    return worked.verdict.outcome == "correct" or any(each.verdict for each in later)


def _in_brief(number: int, worked: Worked) -> Iterator[Block]:
    if verdict := worked.verdict:
        said = f"For {worked.step.symbol} you gave {as_given(worked.text, verdict)}."
        yield Item(f"{number:<2} {MARKS[verdict.outcome]} ", (Text(f"{said} {verdict.message}"),))


def _in_full(number: int, worked: Worked) -> Iterator[Block]:
    blocks = step_block(worked.step, number).blocks
    if verdict := worked.verdict:
        said = f"You gave {as_given(worked.text, verdict)}. {verdict.message}"
        blocks += (Item(MARKS[verdict.outcome], (Text(said), *verdict.lines)),)
    if blocks:
        yield Item(str(number), blocks)
