"""A problem on own numbers: solved at once, or asked first."""

from textual.app import ComposeResult

from srmtutor.checker.grading import key_sentence
from srmtutor.model.blocks import Text
from srmtutor.model.problem import Problem
from srmtutor.render.pages import choice_blocks, solution_blocks
from srmtutor.tui.page import BACK, HELP, LESSON, REFERENCE, SCROLLING, Page, in_order
from srmtutor.tui.problem.question import QuestionScreen
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Pane

# These would bring a drawn problem, whose answer ought to be recorded, or the form again.
_NOT_HERE = ("another", "redraw", "own_numbers")


class OwnSolutionScreen(Page):
    """The answer, which stays in view, over the question and its worked solution."""

    BINDINGS = in_order(BACK, LESSON, HELP, *REFERENCE, *SCROLLING)

    def __init__(self, problem: Problem) -> None:
        super().__init__()
        self._problem = problem

    @property
    def skill(self) -> str:
        return self._problem.skill

    def compose(self) -> ComposeResult:
        problem = self._problem
        by_letter = not problem.parts
        choices = choice_blocks(problem) if by_letter else ()
        yield TitleBar(f"Solution › {problem.skill_title}")
        yield BlocksView((Text(key_sentence(problem, letters=by_letter)),), classes="heading")
        yield Pane(
            BlocksView((*problem.question, *choices)),
            BlocksView(solution_blocks(problem), classes="spaced"),
        )
        yield self.key_bar()


class OwnQuestionScreen(QuestionScreen):
    """Asks the one problem, and then goes back to its numbers."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in _NOT_HERE and super().check_action(action, parameters)

    def finish(self) -> None:
        self.action_back()
