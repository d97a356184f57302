"""All the questions at a glance, to jump by or to look over before handing in."""

from collections.abc import Callable, Iterator, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from srmtutor.render.wording import counted
from srmtutor.study.records import Exam
from srmtutor.tui.exam.grid import GRID_COLUMNS, ExamGrid
from srmtutor.tui.page import HELP, Page, in_order
from srmtutor.tui.widgets.bars import TitleBar


class OverviewScreen(Page):
    """Shows the grid, with the blanks and flags. With `hand_in`, it offers to end the exam."""

    BINDINGS = in_order(
        Binding("y", "hand_in", "Yes, hand it in"),
        Binding("enter", "open", "Go to the question"),
        Binding("escape,g,n", "back", "Back to the exam", key_display="esc"),
        HELP,
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", show=False),
        Binding("up", f"step(-{GRID_COLUMNS})", show=False),
        Binding("down", f"step({GRID_COLUMNS})", show=False),
    )

    def __init__(
        self, exam: Exam, jump: Callable[[int], None], hand_in: Callable[[], None] | None = None
    ) -> None:
        super().__init__()
        self._exam = exam
        self._jump = jump
        self._hand_in = hand_in
        self._cursor = exam.blanks[0] if hand_in and exam.blanks else exam.position
        self._grid = ExamGrid()

    def compose(self) -> ComposeResult:
        yield TitleBar("Hand in the exam?" if self._hand_in else "All questions")
        self._grid.show(self._exam.responses, self._cursor)
        yield self._grid
        last = ["Once it is handed in, no answer can be changed."] if self._hand_in else []
        lines = Content("\n".join([*_loose_ends(self._exam), *last]))
        yield Static(lines, classes="heading")
        yield self.key_bar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "hand_in" or self._hand_in is not None

    def action_step(self, by: int) -> None:
        if 0 <= self._cursor + by < len(self._exam.responses):
            self._cursor += by
            self._grid.show(self._exam.responses, self._cursor)

    def action_open(self) -> None:
        self.action_jump(self._cursor)

    def action_jump(self, position: int) -> None:
        if self.is_active:
            self.action_back()
            self._jump(position)

    def action_hand_in(self) -> None:
        if self._hand_in and self.is_active:
            self.action_back()
            self._hand_in()


def _loose_ends(exam: Exam) -> Iterator[str]:
    flagged = [place for place, each in enumerate(exam.responses) if each.flagged]
    if exam.blanks:
        yield f"{_listed(exam.blanks, 'blank')} A blank counts as wrong."
    else:
        yield "Every question has an answer."
    if flagged:
        yield _listed(flagged, "flagged")


def _listed(places: Sequence[int], state: str) -> str:
    """Count and list questions, as in `4 blank questions: 2, 5-7.`"""
    firsts = [place + 1 for place in places if place - 1 not in places]
    lasts = [place + 1 for place in places if place + 1 not in places]
    runs = zip(firsts, lasts, strict=True)
    numbers = ", ".join(f"{first}-{last}" if last > first else str(first) for first, last in runs)
    return f"{counted(len(places), f'{state} question')}: {numbers}."
