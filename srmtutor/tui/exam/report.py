"""The report on any finished exam or paper."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from srmtutor import TutorError
from srmtutor.problems.names import pick
from srmtutor.render.wording import stopwatch
from srmtutor.study.exam.report import Marked, Report, Score, exam_report
from srmtutor.study.exam.sitting import attempt_id
from srmtutor.study.practice.quiz import Answer, Question, Rules
from srmtutor.study.seeds import new_seed
from srmtutor.study.store.connection import Store
from srmtutor.study.store.edits import edited
from srmtutor.study.store.exams import SECONDS_A_QUESTION, Exam
from srmtutor.tui import routes
from srmtutor.tui.exam.grid import letter
from srmtutor.tui.page import BACK, HELP, Page, in_order
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import Note
from srmtutor.tui.widgets.menu import Menu

_BAR = 20


class ReportScreen(Page):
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
        self._exam, self._timed = exam, exam.deadline is not None
        self._report: Report | None = None
        self._questions: list[Question] = []
        self._score, self._topics = Static(classes="heading"), Static()
        self._menu, self._note = Menu(), Note()

    def compose(self) -> ComposeResult:
        exam = self._exam
        yield TitleBar(f"{exam.title} › Report", f"{exam.id}  {exam.started:%Y-%m-%d}")
        yield self._score
        yield self._topics
        yield self._note
        columns = "  #  Result      You Key  " + " Time  " * self._timed + "  Skill"
        yield Static(columns, classes="quiet spaced")
        yield self._menu
        yield self.key_bar()

    def on_screen_resume(self) -> None:
        """Marked afresh each time, since a question may have been suspended meanwhile."""
        try:
            self._report = report = exam_report(self.tutor.store, self._exam)
            self._questions = list(_questions(self.tutor.store, self._exam, report))
        except TutorError as error:
            self._note.warn(str(error))
            return
        self._score.update(Content(_headline(self._exam, report)))
        self._topics.update(Content("\n").join(_topic_lines(report)))
        pairs = enumerate(zip(report.questions, self._questions, strict=True), 1)
        self._menu.relist(_row(n, each, it.flagged, self._timed) for n, (each, it) in pairs)
        self.refresh_keys()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "practice" or bool(self._report and self._report.misses)

    def on_option_list_option_selected(self) -> None:
        self.action_solution()

    def action_solution(self) -> None:
        if self._questions:
            self.open(routes.SolutionScreen(self._questions, self._menu))

    def action_practice(self) -> None:
        bank, misses = self.tutor.bank, self._report.misses if self._report else ()
        try:
            barred = self.tutor.barred()
            items = filter(None, (bank.search(name.__eq__) for name in misses))
            recipes = [pick(bank, [item], new_seed(), barred) for item in items]
        except TutorError as error:
            self._note.warn(str(error))
            return
        if recipes:
            self.open(self.tutor.quiz_screen(recipes, Rules(len(recipes))))
        else:
            self._note.warn("These questions are no longer in the bank.")


def score_words(score: Score) -> str:
    share = f" ({score.correct / score.questions:.0%})" if score.questions else ""
    return f"{score.correct} of {score.questions} right{share}"


def _questions(store: Store, exam: Exam, report: Report) -> Iterator[Question]:
    """A blank has no attempt to take a note, and keeps the flag that it had in the exam."""
    flags, notes = edited(store, "flag"), edited(store, "note")
    for place, marked in enumerate(report.questions):
        problem, response, attempt = marked.problem, marked.response, attempt_id(exam, place)
        question = Question(problem, started=0, by_letter=True, flagged=response.flagged)
        if marked.verdict:
            given = letter(response.choice)
            question.answer = Answer(
                problem,
                given,
                marked.verdict,
                response.seconds,
                hinted=False,
                guided=False,
                guessed=False,
            )
            question.attempt, question.flagged = attempt, attempt in flags
            question.note = notes.get(attempt, "")
        yield question


def _headline(exam: Exam, report: Report) -> str:
    blanks = sum(each.counted and each.verdict is None for each in report.questions)
    lines = [score_words(report.score) + f", {blanks} blank" * bool(blanks) + "."]
    if exam.deadline:
        pace = stopwatch(report.seconds / len(report.questions))
        used = f"{stopwatch(report.seconds)} spent: {pace} a question"
        ran_out = "Time ran out. " * (exam.finished == exam.deadline)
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


def _row(number: int, marked: Marked, flagged: bool, timed: bool) -> Content:
    response = marked.response
    result = "✓ right" if marked.correct else "✗ wrong" if marked.verdict else "✗ blank"
    return Content(
        f"{number:>3}  {result if marked.counted else '  suspended':<12}"
        f" {letter(response.choice)}   {letter(response.key)} "
        + f"{stopwatch(response.seconds):>7}" * timed
        + f"  {'⚑' if flagged else ' '} {marked.problem.skill_title}"
    )
