"""The end of a quiz: the score, each solution, and another go at the misses."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from srmtutor.model.recipe import Recipe
from srmtutor.render.wording import stopwatch
from srmtutor.study.practice.quiz import Question, Quiz, Rules
from srmtutor.tui import routes
from srmtutor.tui.page import HELP, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.menu import Menu


class SummaryScreen(Page):
    BINDINGS = [
        Binding("enter", "solution", "Open the solution"),
        Binding("r", "retry", "Retry the misses", tooltip="Retry the misses with new numbers"),
        HELP,
        Binding("escape", "back", "Done"),
    ]

    def __init__(self, quiz: Quiz, cards: int = 0) -> None:
        super().__init__()
        self.quiz, self._cards = quiz, cards
        self._retries: list[Recipe] = []

    def compose(self) -> ComposeResult:
        questions = self.quiz.questions
        seconds = sum(each.answer.seconds for each in questions if each.answer)
        score = f"{self.quiz.right} of {len(questions)} right, in {stopwatch(round(seconds))}."
        score += f" Formula cards: {self._cards}." * bool(self._cards)
        yield TitleBar("Summary")
        yield Static(score if questions else "There was nothing to ask.", classes="heading padded")
        yield Menu()
        yield self.key_bar()

    def on_screen_resume(self) -> None:
        """Listed afresh each time, since a problem may have been flagged or suspended meanwhile."""
        self._retries = self.quiz.retries()
        self.query_one(Menu).relist(_row(n, each) for n, each in enumerate(self.quiz.questions, 1))
        self.refresh_keys()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "retry" or bool(self._retries)

    def on_option_list_option_selected(self) -> None:
        self.action_solution()

    def action_solution(self) -> None:
        if self.quiz.questions:
            self.open(routes.SolutionScreen(self.quiz.questions, self.query_one(Menu)))

    def action_retry(self) -> None:
        recipes, rules = self._retries, self.quiz.rules
        again = Rules(len(recipes), rules.choices, rules.feedback_at_end)
        self.app.switch_screen(self.tutor.quiz_screen(recipes, again))


def _row(number: int, question: Question) -> Content:
    answer, notes = question.answer, ""
    if answer:
        helps = {"hint": answer.hinted, "steps": answer.guided, "guess": answer.guessed}
        helps |= {"flagged": question.flagged, "not saved": not question.attempt}
        notes = f"{stopwatch(round(answer.seconds)):>5}  " + ", ".join(
            name for name in helps if helps[name]
        )
    result = "✓ right" if question.is_right else "✗ wrong" if answer else "- skipped"
    return Content(f"{number:>3}  {result:<9}  {question.problem.skill_title:<36.36} {notes}")
