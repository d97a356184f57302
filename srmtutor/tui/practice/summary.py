"""The end of a quiz: the score, each solution, and another go at the misses."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from srmtutor.model.recipe import Recipe
from srmtutor.render.wording import stopwatch
from srmtutor.study.answered import Answered
from srmtutor.study.practice.again import retries
from srmtutor.study.practice.quiz import Quiz
from srmtutor.study.seeds import new_seed
from srmtutor.tui import routes
from srmtutor.tui.page import HELP, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.menu import Menu


class SummaryScreen(Page):
    """Lists a quiz's results under its score, with the lessons and cards that came with it."""

    BINDINGS = [
        Binding("enter", "solution", "Open the solution"),
        Binding("r", "retry", "Retry the misses", tooltip="Retry the misses with new numbers"),
        HELP,
        Binding("escape", "back", "Done"),
    ]

    def __init__(self, quiz: Quiz, lessons: int = 0, cards: int = 0) -> None:
        super().__init__()
        self.quiz = quiz
        self._besides = {"Lessons": lessons, "Formula cards": cards}
        self._ran_out = quiz.seconds_left == 0
        self._results: list[Answered] = []
        self._retries: list[Recipe] = []
        self._score = Static(classes="heading padded")

    def compose(self) -> ComposeResult:
        yield TitleBar("Summary")
        yield self._score
        yield Menu()
        yield self.key_bar()

    def on_screen_resume(self) -> None:
        """List the results afresh, since a problem may have been flagged or suspended meanwhile."""
        self._results = results = self.quiz.results()
        suspended = self.tutor.logbook.suspended()
        self._retries = retries(self.quiz.bank, results, new_seed(), suspended)
        self._score.update(self._headline())
        self.query_one(Menu).relist(_row(n, each) for n, each in enumerate(results, 1))
        self.refresh_keys()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "retry" or bool(self._retries)

    def on_option_list_option_selected(self) -> None:
        self.action_solution()

    def action_solution(self) -> None:
        if self._results:
            menu = self.query_one(Menu)
            self.open(routes.SolutionScreen(self._results, menu.highlighted or 0, menu))

    def action_retry(self) -> None:
        rules = self.quiz.rules.for_retrying(len(self._retries))
        self.app.switch_screen(self.tutor.quiz_screen(self._retries, rules))

    def _headline(self) -> str:
        sentences = ["Time is up."] if self._ran_out else []
        if self._results:
            sentences.append(_score(self._results))
        sentences += [f"{name}: {count}." for name, count in self._besides.items() if count]
        return " ".join(sentences) or "There was nothing to ask."


def _score(results: list[Answered]) -> str:
    marks = [each.correct for each in results if each.counted]
    seconds = sum(each.attempt.seconds for each in results if each.attempt)
    return f"{marks.count(True)} of {len(marks)} right, in {stopwatch(round(seconds))}."


def _row(number: int, answered: Answered) -> Content:
    notes = ""
    if attempt := answered.attempt:
        tags = {
            "hint": attempt.hinted,
            "steps": attempt.guided,
            "guess": attempt.guessed,
            "flagged": answered.flagged,
            "not saved": not (answered.saved or answered.taken_back),
        }
        notes = f"{stopwatch(round(attempt.seconds)):>5}  " + ", ".join(
            tag for tag in tags if tags[tag]
        )
    title = answered.problem.skill_title
    return Content(f"{number:>3}  {_result(answered):<12}  {title:<36.36} {notes}")


def _result(answered: Answered) -> str:
    if answered.taken_back:
        return "- taken back"
    if answered.suspended:
        return "- suspended"
    if answered.attempt is None:
        return "- skipped"
    if answered.attempt.is_dont_know:
        return "✗ don't know"
    return "✓ right" if answered.correct else "✗ wrong"
