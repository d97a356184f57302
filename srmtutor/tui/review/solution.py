"""A past problem and its solution, from a sitting, a summary, a report or the review list."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from srmtutor.study.answered import Answered
from srmtutor.study.practice.again import one_like
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.seeds import new_seed
from srmtutor.tui.page import BACK, HELP, LESSON, REFERENCE, SCROLLING, in_order
from srmtutor.tui.paneled import PANEL_ACTIONS, PANEL_KEYS
from srmtutor.tui.problem.keys import ANOTHER, FLAG, NOTE, OWN_NUMBERS, SUSPEND
from srmtutor.tui.problem.screen import ProblemScreen
from srmtutor.tui.problem.view import ProblemView
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.menu import Menu


class SolutionScreen(ProblemScreen):
    """Shows one of several problems. Turning to another moves the highlight of their `menu`."""

    BINDINGS = in_order(
        Binding("left,ctrl+b", "turn(-1)", "Previous", key_display="←"),
        Binding("right", "turn(1)", "Next", key_display="→"),
        ANOTHER,
        FLAG,
        NOTE,
        SUSPEND,
        OWN_NUMBERS,
        *PANEL_KEYS,
        BACK,
        HELP,
        *REFERENCE,
        LESSON,
        *SCROLLING,
    )

    def __init__(
        self, problems: Sequence[Answered], position: int, menu: Menu | None = None
    ) -> None:
        super().__init__()
        self._problems = problems
        self._position = position
        self._menu = menu
        self.view = ProblemView(self.answered.problem)
        self.view.choices.display = self.answered.by_letter

    @property
    def answered(self) -> Answered:
        return self._problems[self._position]

    @property
    def skill(self) -> str:
        return self.answered.problem.skill

    def compose(self) -> ComposeResult:
        number = f"{self._position + 1} of {len(self._problems)}"
        yield TitleBar(f"Solution › {self.answered.problem.skill_title}", number)
        yield self.view
        yield self.key_bar()

    def on_mount(self) -> None:
        self.view.reveal(self.answered)
        self.view.scroll_to_question()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        usable = dict.fromkeys(PANEL_ACTIONS, self.panel is not None) | {
            "turn": self._position != (0 if parameters == (-1,) else len(self._problems) - 1),
            "flag": self.answered.saved,
            "note": self.answered.saved,
            "own_numbers": bool(self.answered.problem.given),
            "lesson": self.skill in self.tutor.bank.entries,
        }
        return usable.get(action, True)

    def action_turn(self, by: int) -> None:
        if self.is_active:
            position = self._position + by
            if self._menu is not None:
                self._menu.highlighted = position
            self.app.switch_screen(SolutionScreen(self._problems, position, self._menu))

    def action_another(self) -> None:
        tutor = self.tutor
        with tutor.reporting("There is no other like it"):
            like = one_like(
                tutor.bank, self.answered.problem, new_seed(), tutor.logbook.suspended()
            )
            self.open(tutor.quiz_screen([like], Rules(1)))

    def action_move(self, lines: int, pages: int) -> None:
        self.view.move(lines, pages)
