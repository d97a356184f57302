"""The guided steps that are behind the learner, each with its verdict."""

from collections.abc import Iterator, Sequence

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from srmtutor.model.blocks import Block, Item, Text
from srmtutor.model.verdict import Verdict
from srmtutor.render.pages import step_block
from srmtutor.render.terminal.text import block_lines, wrap
from srmtutor.rounding import plain
from srmtutor.study.practice.walkthrough import Worked
from srmtutor.tui.widgets.blocks import MARKS, BlocksView

# A verdict's color runs from its mark to the next mark, or to the end of its paragraph.
_VERDICT = r"[^✓✗\n]*(\n +[^\s✓✗][^✓✗\n]*)*"
_GAP = "   "


class StepsView(BlocksView):
    """Shows the steps worked so far, in full."""

    def show_steps(self, worked: Sequence[Worked], *, finished: bool) -> None:
        """Show these steps. Once `finished`, only verdicts stay: the solution has the working."""
        form = _in_brief if finished else _in_full
        blocks = [block for number, each in enumerate(worked, 1) for block in form(number, each)]
        self.set_class(bool(blocks), "filled").show(blocks)

    def render(self) -> Content:
        return _colored(super().render())


class Trail(Widget):
    """The steps worked so far, folded as far as it takes to leave the question whole."""

    def __init__(self) -> None:
        super().__init__(classes="below")
        self._worked: tuple[Worked, ...] = ()
        self._forms: dict[int, list[list[str]]] = {}
        self._lines: list[str] = []
        self._is_squeezed = False

    def show_steps(self, worked: Sequence[Worked]) -> None:
        self._worked = tuple(worked)
        self._forms = {}
        self.refresh(layout=True)

    @property
    def is_folded(self) -> bool:
        """Whether some of the working is left out."""
        numbered = enumerate(self._worked, 1)
        is_any_passed = any(_is_passed(each, self._worked[n:]) for n, each in numbered)
        return is_any_passed or self._is_squeezed

    def fit(self, spare: Size) -> int:
        """Take the fullest form that fits, or else the shortest, and give its height."""
        if spare.width not in self._forms:
            self._forms[spare.width] = list(_forms(self._worked, spare.width))
        forms = self._forms[spare.width]
        fitting = (each for each in forms if len(each) <= spare.height)
        self._lines = next(fitting, min(forms, key=len))
        self._is_squeezed = self._lines not in forms[:2]
        return len(self._lines)

    def render(self) -> Content:
        return _colored(Content("\n".join(self._lines)))


def _colored(content: Content) -> Content:
    content = content.highlight_regex("✓" + _VERDICT, style="$text-success")
    return content.highlight_regex("✗" + _VERDICT, style="$text-error")


def _forms(worked: Sequence[Worked], width: int) -> Iterator[list[str]]:
    """Lay the steps out in ever fewer lines. Every form has the last verdict and all the values."""
    if not worked:
        yield []
        return
    steps = list(enumerate(worked, 1))
    listed: list[Block] = []
    for number, each in steps:
        form = _in_brief if _is_passed(each, worked[number:]) else _in_full
        listed += form(number, each)
    yield [*block_lines(listed, width), ""]
    yield block_lines(listed, width)

    last = max((number for number, each in steps if each.verdict), default=0)
    earlier = steps[: max(last - 1, 0)]
    latest = steps[max(last - 1, 0) : last]
    shown = steps[last:]
    working = [block for pair in shown for block in _in_full(*pair)]
    if all(_is_plainly_right(each) for _, each in latest):
        values = _run_in([*earlier, *latest], width)
        verdicts = []
    else:
        values = _run_in(earlier, width)
        yield values + block_lines([*_in_full(*latest[0]), *working], width)
        verdicts = list(_in_brief(*latest[0]))
    yield values + block_lines([*verdicts, *working], width)
    notice = wrap(f"Step {len(worked)} is worked for you. F8 flips to the working.", width)
    yield values + block_lines(verdicts, width) + (notice if working else [])


def _run_in(steps: Sequence[tuple[int, Worked]], width: int) -> list[str]:
    """Give each answered step's mark and value, as many to a line as fit."""
    lines: list[str] = []
    for _, each in steps:
        if verdict := each.verdict:
            given = values_read(verdict) or each.text
            entry = f"{MARKS[verdict.outcome]} {each.step.symbol}: {given}"
            if lines and len(lines[-1] + _GAP + entry) <= width:
                lines[-1] += _GAP + entry
            else:
                lines += wrap(entry, width)
    return lines


def _is_plainly_right(worked: Worked) -> bool:
    return worked.verdict is not None and worked.verdict.message.startswith("Correct.")


def as_given(text: str, verdict: Verdict) -> str:
    """Give the text, with its value if it was a calculation."""
    is_calculation = any(sign in text.strip()[1:] for sign in "+-*/^(") or "ans" in text
    return f"{text} = {values_read(verdict)}" if is_calculation and verdict.read else text


def values_read(verdict: Verdict) -> str:
    """Write the values that an answer was read as, with semicolons between them."""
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
