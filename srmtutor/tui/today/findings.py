"""What a check-up or a test of what is known has shown."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from srmtutor.study.practice.quiz import Quiz
from srmtutor.study.progress.page import Section
from srmtutor.study.seeds import new_seed
from srmtutor.tui import routes
from srmtutor.tui.page import HELP, SCROLLING, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Pane


class FindingsScreen(Page):
    """Shows the findings of a quiz. Enter `starts` today's sitting, or else goes back."""

    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("enter", "start", "Start studying", tooltip="Start today's sitting"),
        Binding("enter", "go_on", "Go on"),
        Binding("g", "go_over", "Go over the answers"),
        Binding("escape", "back", "Done"),
        HELP,
        *SCROLLING,
    ]

    def __init__(
        self, title: str, sections: Sequence[Section], quiz: Quiz, *, starts: bool = False
    ) -> None:
        super().__init__()
        self._title = title
        self._sections = sections
        self._quiz = quiz
        self._starts = starts

    def compose(self) -> ComposeResult:
        yield TitleBar(self._title, "Result")
        with Pane(classes="spaced"):
            for heading, blocks in self._sections:
                yield Static(heading, classes="heading", markup=False)
                yield BlocksView(blocks, classes="section")
        yield self.key_bar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        usable = {
            "start": self._starts,
            "go_on": not self._starts,
            "go_over": bool(self._quiz.questions),
        }
        return usable.get(action, True)

    def action_start(self) -> None:
        if self.is_active:
            with self.tutor.reporting("Today cannot be planned"):
                self.app.switch_screen(routes.TodayScreen(new_seed()))

    def action_go_on(self) -> None:
        self.action_back()

    def action_go_over(self) -> None:
        if self.is_active:
            self.open(routes.SummaryScreen(self._quiz))
