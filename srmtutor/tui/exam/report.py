"""The report on any finished exam or paper."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from srmtutor import TutorError
from srmtutor.render.wording import stopwatch
from srmtutor.study.answered import Answered
from srmtutor.study.exam.report import Report, Score, exam_report
from srmtutor.study.levels import SECONDS_A_QUESTION
from srmtutor.study.practice.again import retries
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.records import Exam, Response
from srmtutor.study.seeds import new_seed
from srmtutor.tui import routes
from srmtutor.tui.exam.grid import letter
from srmtutor.tui.page import BACK, HELP, Page, in_order
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import Note
from srmtutor.tui.widgets.menu import Menu

_BAR = 20


class ReportScreen(Page):
    """Shows an exam's score by topic, over a list of its questions that opens their solutions."""

    BINDINGS = in_order(
        Binding("enter", "solution", "Open the solution"),
        Binding(
            "r", "practice", "Practice the misses", tooltip="Practice the misses, drawn afresh"
        ),
        HELP,
        BACK,
    )
    ADVICE = ("A blank counts as wrong. A question that you have suspended is not counted.",)

    def __init__(self, exam: Exam) -> None:
        super().__init__()
        self._exam = exam
        self._timed = exam.deadline is not None
        self._questions: tuple[Answered, ...] = ()
        self._score = Static(classes="heading")
        self._topics = Static()
        self._menu = Menu()
        self._note = Note()

    def compose(self) -> ComposeResult:
        exam = self._exam
        yield TitleBar(f"{exam.title} › Report", f"{exam.id}  {exam.started:%Y-%m-%d}")
        yield self._score
        yield self._topics
        yield self._note
        time = " Time  " if self._timed else ""
        columns = f"  #  Result      You Key  {time}  Skill"
        yield Static(columns, classes="quiet spaced")
        yield self._menu
        yield self.key_bar()

    def on_screen_resume(self) -> None:
        """Mark the exam afresh, since a question may have been suspended meanwhile."""
        try:
            report = exam_report(self.tutor.store, self._exam)
        except TutorError as error:
            self._note.warn(str(error))
            return
        self._questions = report.questions
        self._score.update(Content(_headline(self._exam, report)))
        self._topics.update(Content("\n").join(_topic_lines(report)))
        pairs = enumerate(zip(report.questions, self._exam.responses, strict=True), 1)
        self._menu.relist(_row(n, each, response, self._timed) for n, (each, response) in pairs)
        self.refresh_keys()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "practice" or any(each.missed for each in self._questions)

    def on_option_list_option_selected(self) -> None:
        self.action_solution()

    def action_solution(self) -> None:
        if self._questions:
            self.open(
                routes.SolutionScreen(self._questions, self._menu.highlighted or 0, self._menu)
            )

    def action_practice(self) -> None:
        tutor = self.tutor
        recipes = retries(tutor.bank, self._questions, new_seed(), tutor.logbook.suspended())
        if recipes:
            self.open(self.tutor.quiz_screen(recipes, Rules(len(recipes))))
        else:
            self._note.warn("These questions are no longer in the bank.")


def score_words(score: Score) -> str:
    share = f" ({score.correct / score.questions:.0%})" if score.questions else ""
    return f"{score.correct} of {score.questions} right{share}"


def _headline(exam: Exam, report: Report) -> str:
    blanks = [each for each in report.questions if each.counted and not each.attempt]
    score = score_words(report.score)
    lines = [f"{score}, {len(blanks)} blank." if blanks else f"{score}."]
    if exam.deadline:
        pace = stopwatch(round(report.seconds / len(report.questions)))
        used = f"{stopwatch(round(report.seconds))} spent: {pace} a question"
        ran_out = "Time ran out. " if exam.finished == exam.deadline else ""
        lines.append(f"{ran_out}{used}, where the exam allows {stopwatch(SECONDS_A_QUESTION)}.")
    return "\n".join(lines)


def _topic_lines(report: Report) -> Iterator[Content]:
    width = max(map(len, report.topics))
    for title, score in report.topics.items():
        filled = round(_BAR * score.correct / (score.questions or 1))
        yield Content.assemble(
            f"{title:<{width}}  {score.correct:>2} of {score.questions:<2}  ",
            ("■" * filled, "$text-primary"),
            ("·" * (_BAR - filled), "$text-muted"),
        )


def _row(number: int, answered: Answered, response: Response, timed: bool) -> Content:
    time = f"{stopwatch(round(response.seconds)):>7}" if timed else ""
    flag = "⚑" if answered.flagged else " "
    return Content(
        f"{number:>3}  {_result(answered):<12} {letter(response.choice)}   {letter(response.key)}"
        f" {time}  {flag} {answered.problem.skill_title}"
    )


def _result(answered: Answered) -> str:
    if answered.suspended:
        return "  suspended"
    if answered.attempt is None:
        return "✗ blank"
    return "✓ right" if answered.correct else "✗ wrong"
