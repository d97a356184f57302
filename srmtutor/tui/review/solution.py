"""A past problem with its answer and solution, from a summary, a report or the review list."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from srmtutor.study.practice.quiz import Question, Rules, one_like
from srmtutor.study.seeds import new_seed
from srmtutor.tui.page import BACK, HELP, LESSON, REFERENCE, SCROLLING, in_order
from srmtutor.tui.problem.keys import ANOTHER, DISPUTE, FLAG, NOTE
from srmtutor.tui.problem.screen import ProblemScreen
from srmtutor.tui.problem.view import ProblemView
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.menu import Menu


class SolutionScreen(ProblemScreen):
    """Shows the question that `menu` highlights. Turning to another moves the highlight."""

    BINDINGS = in_order(
        Binding("left", "turn(-1)", "Prev", key_display="←", tooltip="Previous"),
        Binding("right", "turn(1)", "Next", key_display="→"),
        ANOTHER,
        FLAG,
        NOTE,
        DISPUTE,
        BACK,
        HELP,
        *REFERENCE,
        LESSON,
        *SCROLLING,
    )

    question: Question

    def __init__(self, questions: Sequence[Question], menu: Menu) -> None:
        super().__init__()
        self._questions, self._menu, self._position = questions, menu, menu.highlighted or 0
        self.question = questions[self._position]
        self.view = ProblemView(self.question.problem)
        self.view.choices.display = self.question.by_letter

    def compose(self) -> ComposeResult:
        problem, number = self.question.problem, f"{self._position + 1} of {len(self._questions)}"
        yield TitleBar(f"Solution › {problem.skill_title}", number)
        yield self.view
        yield self.key_bar()

    def on_mount(self) -> None:
        self.view.reveal(self.question.answer)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        usable = {
            "turn": self._position != (0 if parameters == (-1,) else len(self._questions) - 1),
            "flag": self.question.attempt is not None,
            "note": self.question.attempt is not None,
            "lesson": self.skill in self.tutor.bank.entries,
        }
        return usable.get(action, True)

    def action_turn(self, by: int) -> None:
        if self.is_active:
            self._menu.highlighted = self._position + by
            self.app.switch_screen(SolutionScreen(self._questions, self._menu))

    def action_another(self) -> None:
        tutor = self.tutor
        with tutor.reporting("There is no other like it"):
            like = one_like(tutor.bank, self.question.problem.recipe, new_seed(), tutor.barred())
            self.open(tutor.quiz_screen([like], Rules(1)))

    def action_move(self, lines: int, pages: int) -> None:
        self.view.move(lines, pages)
