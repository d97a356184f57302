"""Before an exam, and during a pause: the rules, the lengths, and past reports."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from srmtutor import TutorError
from srmtutor.model.blocks import Item, Text
from srmtutor.render.wording import counted, stopwatch
from srmtutor.study.exam import sitting
from srmtutor.study.exam.blueprint import FULL_LENGTH, exam_notice
from srmtutor.study.exam.report import score_of
from srmtutor.study.learner.estimate import estimate_score
from srmtutor.study.levels import LEVELS, SECONDS_A_QUESTION, Level, suggested_level
from srmtutor.study.records import Exam
from srmtutor.study.seeds import new_seed
from srmtutor.study.store import exams
from srmtutor.study.store.suspensions import suspended
from srmtutor.tui.exam.report import ReportScreen, score_words
from srmtutor.tui.exam.sitting import ExamScreen
from srmtutor.tui.page import HELP, Page, in_order
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Note
from srmtutor.tui.widgets.menu import Menu

_LENGTHS = (FULL_LENGTH, 20, 10, 5)
_RULES = (
    "Topics are weighted as on the exam. A blank counts as wrong.",
    "You have the three tables and a calculator, but no hints or formula sheet.",
    "Go back and change anything you like. Marks and solutions come at the end.",
    "Every change is saved. The clock runs while you are away, unless you pause.",
)
_RESUMED = "Your unfinished exam has been resumed. Hand it in to start another."


class ExamStartScreen(Page):
    """Start or resume a mock exam, or open a past one's report.

    `seed` is for the first exam started here, and with no `level` the suggested one is chosen.
    `straight_in` resumes an exam whose clock runs.
    """

    BINDINGS = in_order(
        Binding("enter", "choose", "Choose"),
        Binding("l", "change_level", "Level"),
        HELP,
        Binding("escape", "back", "Home"),
    )

    def __init__(
        self,
        seed: int | None = None,
        questions: int = FULL_LENGTH,
        level: Level | None = None,
        *,
        straight_in: bool = False,
    ) -> None:
        super().__init__()
        self._seed = new_seed() if seed is None else seed
        self._questions = questions
        self._chosen_level = level
        self._straight_in = straight_in
        self.expected_score: float | None = None
        self._unfinished: Exam | None = None
        self._state = BlocksView(classes="heading")
        self._note = Note()
        self._menu = Menu()

    @property
    def level(self) -> Level:
        return self._chosen_level or suggested_level(self.expected_score)

    def compose(self) -> ComposeResult:
        yield TitleBar("Mock exam")
        yield BlocksView(tuple(Item("•", (Text(rule),)) for rule in _RULES), classes="spaced")
        yield self._note
        yield self._state
        yield self._menu
        yield self.key_bar()

    def on_mount(self) -> None:
        self.set_interval(1, self._show_state)

    def on_screen_resume(self) -> None:
        score = estimate_score(self.tutor.logbook.knowledge(self.tutor.bank))
        self.expected_score = score.expected if score.enough else None
        self._list()
        exam = self._unfinished
        if not exam:
            self.call_after_refresh(self._rehearse)
        if self._straight_in and self.is_active:
            self._straight_in = False
            if exam and not exam.paused and exam.seconds_left(self.tutor.now()):
                self.call_later(self._try, f"resume({_RESUMED!r})")

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        await self._try(str(event.option.id))

    def action_choose(self) -> None:
        self._menu.action_select()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "change_level" and self._unfinished:
            return False
        return super().check_action(action, parameters)

    def action_change_level(self) -> None:
        levels = list(LEVELS)
        self._chosen_level = levels[(levels.index(self.level) + 1) % len(levels)]
        self._show_state()

    def action_start(self, questions: int) -> None:
        tutor = self.tutor
        if exams.unfinished_exam(tutor.store):
            raise TutorError("An exam has just been started in another window.")
        exam = sitting.start_exam(
            tutor.store, tutor.bank, tutor.now(), self._seed, questions, self.level
        )
        self._seed = new_seed()
        self.open(ExamScreen(exam, exams.problems_of(tutor.store, exam), exam.notice))

    def action_resume(self, remark: str = "") -> None:
        if self._unfinished:
            store = self.tutor.store
            now = self.tutor.now()
            problems = exams.problems_of(store, self._unfinished)
            exam = sitting.resume(store, self._unfinished, now)
            if exam.finished or not exam.seconds_left(now):
                self.open(ReportScreen(sitting.finish(store, exam, now)))
            else:
                self.open(ExamScreen(exam, problems, remark))

    def action_discard(self) -> None:
        if self._unfinished:
            sitting.discard(self.tutor.store, self._unfinished)
            self._list()

    def action_report(self, name: str) -> None:
        self.open(ReportScreen(exams.load_exam(self.tutor.store, name)))

    @work(exclusive=True)
    async def _rehearse(self) -> None:
        """Set the likeliest exam while the rules are read, to have its skills loaded by then."""
        store, bank = self.tutor.store, self.tutor.bank
        setting = partial(
            sitting.mock_problems, store, bank, self._seed, self._questions, self.level
        )
        with suppress(TutorError):  # Starting the exam will meet the same fault, and report it.
            await self.tutor.in_background(setting)

    async def _try(self, action: str) -> None:
        if self.is_active:
            try:
                await self.run_action(action)
            except TutorError as error:
                self._list()
                self._note.warn(str(error))

    def _list(self) -> None:
        self._note.clear()
        if notice := exam_notice(self.tutor.bank):
            self._note.warn(notice)
        try:
            self._unfinished = exams.unfinished_exam(self.tutor.store)
            options = [*self._ways_in(), *self._reports()]
            unchanged = [each.id for each in options] == [each.id for each in self._menu.options]
            position = self._menu.highlighted if unchanged else 0
            self._menu.set_options(options).highlighted = position
        except TutorError as error:
            self._note.warn(str(error))
        self.refresh_keys()
        self._show_state()

    def _ways_in(self) -> Iterator[Option]:
        if exam := self._unfinished:
            is_over = not exam.seconds_left(self.tutor.now())
            yield Option("Mark it and see the report" if is_over else "Resume the exam", "resume")
            if exam.is_untouched:
                yield Option("Discard it, since it has no answers", "discard")
            return
        for length in dict.fromkeys((self._questions, *_LENGTHS)):
            label = f"Start {counted(length, 'question')}, in {_time_allowed(length)}"
            if length == FULL_LENGTH:
                label += ": the full exam"
            yield Option(label, f"start({length})")

    def _reports(self) -> Iterator[Option]:
        past = exams.finished_exams(self.tutor.store)
        left_out = suspended(self.tutor.store)
        if past:
            yield Option("\nPast reports", disabled=True)
        for exam in past:
            score = score_words(score_of(exam.responses, left_out))
            label = f"{exam.started:%Y-%m-%d %H:%M}  {score:<22} {exam.title}"
            yield Option(Content(label), f"report({exam.id!r})")

    def _show_state(self) -> None:
        exam = self._unfinished
        self._state.show((Text(self._standing(exam) if exam else self._invitation()),))
        self._state.display = bool(self._menu.option_count)

    def _invitation(self) -> str:
        suggested = suggested_level(self.expected_score)
        advice = "suggested" if self.level == suggested else f"{suggested} is suggested"
        return f"Level: {self.level} ({advice}). {LEVELS[self.level].summary} Choose a length."

    def _standing(self, exam: Exam) -> str:
        left = exam.seconds_left(self.tutor.now())
        answered = f"{len(exam.responses) - len(exam.blanks)} of {len(exam.responses)} answered"
        if not left:
            return f"Time ran out on your exam, with {answered}."
        state = "Paused" if exam.paused else "The clock is running on your exam"
        return f"{state}: {stopwatch(left)} left, {answered}."


def _time_allowed(questions: int) -> str:
    hours, minutes = divmod(questions * SECONDS_A_QUESTION // 60, 60)
    amounts = {"hour": hours, "minute": minutes}
    return " ".join(counted(amount, unit) for unit, amount in amounts.items() if amount)
