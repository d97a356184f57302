"""An exam in progress. The screen shows only what the store has accepted."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from srmtutor import TutorError
from srmtutor.model.problem import Problem
from srmtutor.render.wording import stopwatch
from srmtutor.study.exam import sitting
from srmtutor.study.practice.last_value import LastValue
from srmtutor.study.records import Exam
from srmtutor.tui.exam.grid import ExamGrid, letter
from srmtutor.tui.exam.overview import OverviewScreen
from srmtutor.tui.exam.report import ReportScreen
from srmtutor.tui.page import HELP, REFERENCE, SCROLLING, Page, in_order, letter_keys
from srmtutor.tui.paneled import PANEL_ACTIONS, PANEL_KEYS, PaneledPage
from srmtutor.tui.too_small import TooSmallScreen
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Note, Pane
from srmtutor.tui.widgets.boxes import Calculator
from srmtutor.tui.widgets.choices import ChoiceClicked, ChoiceList

_TABLE_KEYS = [each for each in REFERENCE if each.action.startswith("table")]
_TICK = 0.25
_LAST_MINUTES = 5 * 60


class ExamScreen(PaneledPage):
    """Shows an exam's questions. It lies over the start page, which is what a pause shows."""

    AUTO_FOCUS = ""
    BINDINGS = in_order(
        Binding("left", "step(-1)", "Previous", key_display="←", show=False),
        Binding("right,enter", "step(1)", "Next", key_display="→", tooltip="Next (or Enter)"),
        Binding("f,F", "flag", "Flag", key_display="f", tooltip="Flag the question, or unflag it"),
        Binding("tab,shift+tab", "calculator", "Calculator", key_display="tab"),
        Binding("h,H", "hand_in", "Hand in", key_display="h"),
        Binding("g,G", "overview", "Grid", key_display="g", tooltip="See all the questions"),
        Binding("p,P", "pause", "Pause", key_display="p", tooltip="Stop the clock"),
        Binding("x,X", "strike", "Strike out", key_display="x", tooltip="Strike out a choice"),
        Binding(
            "delete,backspace", "clear", "Clear", key_display="del", tooltip="Clear the answer"
        ),
        Binding(
            "tab,shift+tab,escape", "back_to_question", "Back to the question", key_display="tab"
        ),
        *PANEL_KEYS,
        *_TABLE_KEYS,
        HELP,
        Binding("escape", "leave", "Leave", tooltip="Leave, with the clock still running"),
        *SCROLLING,
        *letter_keys("pick"),
    )
    ADVICE = (
        "Answer with a letter from A to E, or a click. To strike out a choice or bring it back,"
        " press x and then its letter, or right-click it. Every change is saved at once.",
    )

    def __init__(self, exam: Exam, problems: Sequence[Problem], remark: str = "") -> None:
        super().__init__()
        self.exam = exam
        self._problems = problems
        self._remark = remark
        self._striking = self._closed_out = False
        self._question = BlocksView()
        self._note = Note()
        self._grid = ExamGrid()
        self._choices = ChoiceList(problems[exam.position])
        self._pane = Pane(self._question, self._choices)
        self._title = TitleBar()
        self._calculator = Calculator(LastValue())

    @property
    def is_closed_book(self) -> bool:
        return True

    def compose(self) -> ComposeResult:
        yield self._title
        with Horizontal(classes="spaced"):
            with Vertical():
                yield self._pane
                yield self._note
                yield self._calculator
            yield self._grid
        yield self.key_bar()

    def on_mount(self) -> None:
        self._show()
        if self._remark:
            self._note.warn(self._remark)
        self.set_interval(_TICK, self._tick)

    def on_unmount(self) -> None:
        """Store the time spent on the question when the app quits. The answers are stored."""
        if not self._closed_out:
            with suppress(TutorError):
                sitting.go_to(self.tutor.store, self.exam, self.exam.position, self.tutor.now())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave letters and editing keys to the calculator while it is in use."""
        if action in PANEL_ACTIONS:
            return self.panel is not None
        if action == "back_to_question":
            return self.focused is not None
        return self.focused is None or action in ("table", "help", "advice", "move", "jump")

    def on_descendant_focus(self) -> None:
        self.refresh_keys()

    def on_descendant_blur(self) -> None:
        self.refresh_keys()

    def on_choice_clicked(self, event: ChoiceClicked) -> None:
        self.set_focus(None)
        if event.right_button:
            self._striking = True
        self.action_pick(event.position)

    def action_pick(self, position: int) -> None:
        if self._change(sitting.toggle_strike if self._striking else sitting.choose, position):
            self._choices.scroll_to_choice(position)

    def action_clear(self) -> None:
        self._change(sitting.choose, None)

    def action_flag(self) -> None:
        self._change(sitting.toggle_flag)

    def action_strike(self) -> None:
        self._striking = not self._striking
        self._show()

    def action_step(self, by: int) -> None:
        if self.exam.position + by == len(self._problems):
            self.action_hand_in()
        else:
            self.action_jump(self.exam.position + by)

    def action_jump(self, position: int) -> None:
        before = self.exam.position
        if self._change(sitting.go_to, position) and self.exam.position != before:
            self.set_focus(None)
            self._calculator.start_afresh()
            self._pane.scroll_home(animate=False, immediate=True)

    def action_calculator(self) -> None:
        self.set_focus(self._calculator.query_one("TextBox"))

    def action_back_to_question(self) -> None:
        self.set_focus(None)

    def action_overview(self) -> None:
        if self.is_active:
            self.open(OverviewScreen(self.exam, self.action_jump))

    def action_hand_in(self) -> None:
        if self.is_active:
            self.open(OverviewScreen(self.exam, self.action_jump, self._finish))

    def action_pause(self) -> None:
        self._change(sitting.pause)

    def action_leave(self) -> None:
        if self._striking:
            self.action_strike()
        else:
            self._change(sitting.go_to, self.exam.position)
            self._close_out()

    def _change(self, change: Callable[..., Exam], *details: object) -> bool:
        """Make a change, and say whether it was stored.

        Another copy of the app may have paused or ended the exam.
        """
        if self._closed_out:
            return False
        self._striking = False
        try:
            self.exam = change(self.tutor.store, self.exam, *details, self.tutor.now())
        except sitting.ExamOverError:
            self._finish()
            return False
        except sitting.ExamPausedError:
            self._close_out()
            return False
        except TutorError as error:
            self._note.warn(str(error))
            return False
        if self.exam.paused:
            self._close_out()
        else:
            self._show()
        return True

    def _tick(self) -> None:
        if self._closed_out:
            return
        if self.exam.seconds_left(self.tutor.now()):
            self._show_clock()
        elif not isinstance(self.app.screen, TooSmallScreen):
            # The store has the last word, since a pause in another copy moves the deadline.
            self._change(sitting.go_to, self.exam.position)

    def _finish(self) -> None:
        if self._closed_out:
            return
        try:
            self.exam = sitting.finish(self.tutor.store, self.exam, self.tutor.now())
        except TutorError as error:
            self._note.warn(str(error))
        else:
            self._close_out(ReportScreen(self.exam))

    def _close_out(self, report: Page | None = None) -> None:
        """Take down the exam, and whatever lies over it."""
        if self._closed_out:
            return
        self._closed_out = True
        while self.app.screen is not self:
            self.app.pop_screen()
        if report:
            self.app.switch_screen(report)
        else:
            self.tutor.go_back()

    def _show(self) -> None:
        exam = self.exam
        problem, response = self._problems[exam.position], exam.responses[exam.position]
        self._question.show(problem.question)
        self._choices.show(problem)
        self._choices.mark(response.choice, response.struck)
        self._grid.show(exam.responses, exam.position)
        if self._striking:
            self._note.warn("Which choice? Its letter strikes it out, or brings it back.")
        else:
            self._note.clear()
        answer = "Pick A to E" if response.choice is None else f"Answer: {letter(response.choice)}"
        number = f"Question {exam.position + 1} of {len(exam.responses)}"
        flag = ["⚑ Flagged"] if response.flagged else []
        self._title.show("  ·  ".join([number, answer, *flag]))
        self._show_clock()

    def _show_clock(self) -> None:
        """Show the time left on the screen in view, which may be a table or the grid."""
        left = self.exam.seconds_left(self.tutor.now())
        clock = f"{stopwatch(left)} left"
        if left <= _LAST_MINUTES:
            clock = f"Only {clock}"
        for status in self.app.screen.query("#status").results(Static):
            if status.content != clock:
                status.update(clock)
