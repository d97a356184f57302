"""A quiz in progress, one question at a time."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Container

from srmtutor import TutorError
from srmtutor.study.answered import Answered
from srmtutor.study.practice.question import Question
from srmtutor.study.practice.quiz import Quiz
from srmtutor.study.practice.steps import Recite, Teach
from srmtutor.study.store.connection import StoreError
from srmtutor.tui import routes
from srmtutor.tui.problem import keys
from srmtutor.tui.problem.answer_area import AnswerArea
from srmtutor.tui.problem.screen import ProblemScreen
from srmtutor.tui.problem.view import ProblemView
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import Note, Pane
from srmtutor.tui.widgets.boxes import NumberBox
from srmtutor.tui.widgets.choices import ChoiceClicked
from srmtutor.tui.workarounds import collector, ordering, widgets

_TAKEN_BACK = "Your last answer is taken back. It counts neither right nor wrong."


class QuestionScreen(ProblemScreen):
    """Asks a quiz's questions. `question` is None while a fault is shown in place of one.

    A subclass may override `place` for the title, `action_next` to act on each new question, and
    `finish` for what follows the last.
    """

    AUTO_FOCUS = ""
    BINDINGS = keys.KEYS
    ADVICE = keys.ADVICE

    _area: AnswerArea

    def __init__(self, quiz: Quiz) -> None:
        super().__init__()
        self.quiz = quiz
        self.question: Question | None = None
        self._body = Container()
        self._waiting: Teach | Recite | None = None
        self._cards_rated = 0

    @property
    def skill(self) -> str | None:
        return self.question.problem.skill if self.question else None

    @property
    def answered(self) -> Answered | None:
        return self.question.answered if self.question else None

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield self._body
        yield self.key_bar()

    async def on_mount(self) -> None:
        await self.action_next()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return keys.applies(action, parameters, self.question, self.quiz)

    def keyless_actions(self) -> dict[str, str]:
        return {keys.UNDO.tooltip: "undo_earlier"} if self.check_action("undo_earlier", ()) else {}

    def on_screen_resume(self) -> None:
        self._step_aside()
        if self.is_active and self.question:
            self.quiz.start_clock()
        if self.question:
            self._show_progress(self.question)

    def label(self) -> None:
        if self.question and not self.answered:
            self.view.label(*(["Marked as a guess"] if self.question.guessed else []))
        super().label()

    async def action_enter(self) -> None:
        if self.query("Calculator:focus-within"):
            self.action_keep()
        elif not self._area.focus_empty():
            await self.action_check()

    async def action_check(self) -> None:
        question = self.question
        if question is None or question.answered:
            return
        text = self.view.choices.letter if question.is_choosing else self._area.typed
        try:
            verdict = self.quiz.submit(text)
        except StoreError as error:
            self._area.refuse(f"Your answer is not saved. {error}")
            self.refresh_keys()
            return
        if not verdict.counts:
            self._area.send_back(verdict)
        elif question.answered is None:
            await self._ask(question)
        else:
            await self._conclude(question, question.answered)

    async def action_unsaved(self) -> None:
        self.quiz.go_on_unsaved()
        if self.question and self.answered:
            await self._conclude(self.question, self.answered)

    async def action_next(self) -> None:
        await self._pose(self.quiz.advance)

    async def action_another(self) -> None:
        await self._pose(self.quiz.another)

    async def action_skip(self) -> None:
        await self.action_next()

    async def action_redraw(self) -> None:
        await self.action_another()

    async def action_undo(self) -> None:
        with self.tutor.reporting("The answer was not taken back"):
            undone = self.quiz.undo()
            if undone.answered is None:
                await self._pose(lambda: undone)
            elif self.question:
                self.label()
                self._show_progress(self.question)
                self.notify(_TAKEN_BACK, timeout=3)

    async def action_undo_earlier(self) -> None:
        await self.action_undo()

    def action_look_back(self) -> None:
        if self.is_active:
            earlier = self.quiz.results()[:-1]
            self.quiz.stop_clock()
            self.open(routes.SolutionScreen(earlier, len(earlier) - 1))

    def action_lesson(self) -> None:
        self.quiz.stop_clock()
        super().action_lesson()

    def action_hint(self) -> None:
        if self.question:
            self._area.note.say("hint", self.question.hint())

    async def action_guide(self) -> None:
        if self.question:
            self.question.guide()
            await self._ask(self.question)

    async def action_switch(self, by_letter: bool) -> None:
        if self.question:
            self.question.by_letter = by_letter
            await self._ask(self.question)

    def action_guess(self) -> None:
        if self.question:
            self.question.guessed = not self.question.guessed
            self.label()

    def action_keep(self) -> None:
        if self.focused and isinstance(self.focused.parent, NumberBox):
            self.focused.parent.keep()

    def action_pick(self, position: int) -> None:
        if self.view.choices.pick(position):
            self._area.withdraw_complaint()

    def action_move(self, lines: int, pages: int) -> None:
        if lines and self.check_action("pick", ()) and self.view.choices.move(lines):
            self._area.withdraw_complaint()
        else:
            self.view.move(lines, pages)

    def action_leave(self) -> None:
        """Go home, by way of the summary if there are verdicts that have not been seen."""
        if self.quiz.rules.feedback_at_end and any(self.quiz.tally()):
            self.finish()
        else:
            self.action_back()

    def action_tab(self, forwards: bool) -> None:
        if self.query("Calculator:focus-within"):
            self.set_focus(None)
        elif forwards:
            self.focus_next()
        else:
            self.focus_previous()

    async def on_choice_clicked(self, event: ChoiceClicked) -> None:
        if self.check_action("pick", ()):
            self.set_focus(None)
            if event.position == self.view.choices.picked:
                await self.action_check()
            else:
                self.action_pick(event.position)

    def place(self, question: Question, room: int) -> str:
        """Give the title for a question, which has `room` columns."""
        problem = question.problem
        place = f"{question.reason or problem.topic_title} › {problem.skill_title}"
        return place if len(place) <= room else problem.skill_title

    def finish(self) -> None:
        """Go on to what follows the last question."""

        if self.is_active:
            self.app.switch_screen(routes.SummaryScreen(self.quiz, self._cards_rated))

    async def _conclude(self, question: Question, answered: Answered) -> None:
        if self.quiz.rules.feedback_at_end:
            await self.action_next()
            return
        with self.app.batch_update():
            self.set_focus(None)
            if question.walkthrough:
                self.view.show_steps(question.walkthrough, finished=True)
            self.view.reveal(answered)
            self.label()
            self._show_progress(question)
            await ordering.let_layouts_gather()

    async def _pose(self, draw: Callable[[], Question | Teach | Recite | None]) -> None:
        try:
            question = draw()
        except TutorError as error:
            await self._show_fault(error)
            return
        if isinstance(question, Teach | Recite):
            self.question = None
            self._waiting = question
            await widgets.empty(self._body)
            self.call_later(self._step_aside)
            return
        self.question = question
        if question is None:
            self.call_later(self.finish)
            return
        self._area = AnswerArea()
        self.view = ProblemView(question.problem, self._area)
        async with self._body.batch():
            await widgets.empty(self._body)
            await self._body.mount(self.view)
            self.label()
            await self._ask(question)
        self.set_timer(0.1, collector.collect_while_reading)

    def after_lesson(self, ending: str) -> None:
        self.call_later(self.action_leave if ending == "left" else self.action_next)

    def _after_cards(self, rated: int) -> None:
        self._cards_rated += rated
        self.call_later(self.action_next)

    def _step_aside(self) -> None:
        """Open the lesson or the cards that are waiting, once nothing else lies on top."""
        if self._waiting and self.is_active:
            step, self._waiting = self._waiting, None
            if isinstance(step, Teach):
                self.open(routes.TaughtLessonScreen(step, self.after_lesson))
            else:
                self.open(routes.CardsScreen(step.cards, self._after_cards))

    async def _ask(self, question: Question) -> None:
        self.view.choices.display = question.is_choosing
        if question.walkthrough:
            self.view.show_steps(question.walkthrough)
        # The batch holds a lock, since keys pressed in a burst can ask twice at once.
        async with self._body.batch():
            await self._area.ask(question)
        self._show_progress(question)

    async def _show_fault(self, error: TutorError) -> None:
        self.question = None
        note = Note()
        note.warn(f"This question cannot be drawn. {error}")
        await self._body.remove_children()
        await self._body.mount(Pane(note, classes="spaced"))
        self.query_one(TitleBar).show("No question to show")
        self.refresh_keys()

    def _show_progress(self, question: Question) -> None:
        quiz = self.quiz
        number = len(quiz.questions)
        status = f"{number} of {quiz.length}" if quiz.length else str(number)
        if not quiz.rules.feedback_at_end:
            right, wrong = quiz.tally()
            status += f"   ✓ {right}   ✗ {wrong}"
        room = self.app.size.width - len(status) - 4
        self.query_one(TitleBar).show(self.place(question, room), status)
        self.refresh_keys()
