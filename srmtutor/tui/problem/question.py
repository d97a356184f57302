"""A quiz in progress, one question at a time."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Container

from srmtutor import TutorError
from srmtutor.study.answered import Answered
from srmtutor.study.practice.activities import Recite, Teach
from srmtutor.study.practice.question import Question
from srmtutor.study.practice.quiz import Quiz
from srmtutor.study.records import DONT_KNOW
from srmtutor.study.store.connection import StoreError
from srmtutor.tui import routes
from srmtutor.tui.paneled import PANEL_ACTIONS
from srmtutor.tui.problem import keys
from srmtutor.tui.problem.answer_area import AnswerArea
from srmtutor.tui.problem.sitting import SittingScreen
from srmtutor.tui.problem.view import ProblemView
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import Note, Pane
from srmtutor.tui.widgets.boxes import NumberBox
from srmtutor.tui.widgets.choices import ChoiceClicked
from srmtutor.tui.workarounds import collector, ordering, widgets

_TAKEN_BACK = "Your last answer is taken back. It counts neither right nor wrong."


class QuestionScreen(SittingScreen):
    """Asks the questions of every kind of sitting.

    In one that IS_QUICK, a single key answers a true-or-false statement.
    """

    IS_QUICK = False
    AUTO_FOCUS = ""
    BINDINGS = keys.KEYS
    ADVICE: tuple[str, ...] = keys.ADVICE

    _area: AnswerArea

    def __init__(self, quiz: Quiz) -> None:
        super().__init__(quiz)
        self._body = Container()

    @property
    def is_closed_book(self) -> bool:
        return self.quiz.rules.is_a_test and self.answered is None

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield self._body
        yield self.key_bar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in PANEL_ACTIONS:
            return self.panel is not None
        if action == "flip":
            return self._is_guiding and parameters == (self.view.next_face,)
        if action == "enter" and self._takes_one_key and self.view.choices.picked is None:
            return False
        return keys.applies(action, parameters, self.question, self.quiz)

    def keyless_actions(self) -> dict[str, str]:
        actions = super().keyless_actions() if self.question else {}
        if self.check_action("undo_earlier", ()):
            actions[keys.UNDO.tooltip] = "undo_earlier"
        return actions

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
        if question:
            await self._submit(
                self.view.choices.letter if question.is_choosing else self._area.typed
            )

    async def action_dont_know(self) -> None:
        await self._submit(DONT_KNOW)

    async def _submit(self, text: str) -> None:
        question = self.question
        if question is None or question.answered:
            return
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
                self.show_title()
                if undone is not self.question:
                    self._area.note.say("news", _TAKEN_BACK)

    async def action_undo_earlier(self) -> None:
        await self.action_undo()

    def action_look_back(self) -> None:
        if self.is_active:
            earlier = self.quiz.results()[:-1]
            self.quiz.stop_clock()
            self.open(routes.SolutionScreen(earlier, len(earlier) - 1))

    async def action_lesson(self) -> None:
        """Open the lesson. The clock stops only if that hides the question."""
        await super().action_lesson()
        if not self.is_active:
            self.quiz.stop_clock()

    def action_own_numbers(self) -> None:
        """Open the form. It can solve this very problem, so on an open one it counts as help."""
        if self.question and not self.answered:
            self.question.hinted = True
        self.quiz.stop_clock()
        super().action_own_numbers()

    def action_hint(self) -> None:
        if self.question:
            self._area.note.say("hint", self.question.hint())

    async def action_guide(self) -> None:
        if self.question:
            self.question.guide()
            await self._ask(self.question)

    def action_flip(self, _face: str) -> None:
        self.view.flip()
        self.refresh_keys()

    def on_desk_arranged(self) -> None:
        self.refresh_keys()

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

    async def action_pick(self, position: int) -> None:
        if self._highlight(position) and self._takes_one_key:
            self.tutor.count_last_key_as_enter()
            await self.action_check()

    async def action_judge(self, position: int) -> None:
        await self.action_pick(position)

    def action_move(self, lines: int, pages: int) -> None:
        if lines and self.check_action("pick", ()) and self.view.choices.move(lines):
            self._after_picking()
        else:
            self.view.move(lines, pages)

    def action_tab(self, forward: bool) -> None:
        if self.query("Calculator:focus-within"):
            self.set_focus(None)
        elif forward:
            self.focus_next()
        else:
            self.focus_previous()

    async def on_choice_clicked(self, event: ChoiceClicked) -> None:
        if self.check_action("pick", ()):
            self.set_focus(None)
            if event.position == self.view.choices.picked:
                await self.action_check()
            else:
                self._highlight(event.position)

    async def on_button_pressed(self) -> None:
        if self.check_action("dont_know", ()):
            await self.action_dont_know()

    @property
    def _is_guiding(self) -> bool:
        question = self.question
        return bool(question and question.walkthrough and not question.answered)

    @property
    def _takes_one_key(self) -> bool:
        return self.IS_QUICK and self.question is not None and self.question.is_statement

    def _highlight(self, position: int) -> bool:
        """Pick a choice without checking it, and say whether there is such a one."""
        is_there = self.view.choices.pick(position)
        if is_there:
            self._after_picking()
        return is_there

    def _after_picking(self) -> None:
        self._area.withdraw_complaint()
        self.refresh_keys()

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
            self.show_title()
            await ordering.let_layouts_gather()

    async def _pose(self, take_next: Callable[[], Question | Teach | Recite | None]) -> None:
        try:
            question = take_next()
        except TutorError as error:
            await self._show_fault(error)
            return
        if isinstance(question, Teach | Recite):
            self.question = None
            await self.action_close_panel()
            await widgets.empty(self._body)
            self.step_aside(question)
            return
        self.question = question
        if question is None:
            self.call_later(self.finish)
            return
        self._area = AnswerArea(one_key=self._takes_one_key, with_button=self.quiz.rules.is_a_test)
        self.view = ProblemView(question.problem, self._area)
        async with self._body.batch():
            await self.action_close_panel()
            await widgets.empty(self._body)
            await self._body.mount(self.view)
            self.label()
            await self._ask(question)
        self.set_timer(0.1, collector.collect_while_reading)

    async def _ask(self, question: Question) -> None:
        self.view.choices.display = question.is_choosing
        if question.walkthrough:
            self.view.show_steps(question.walkthrough)
        # The batch holds a lock, since keys pressed in a burst can ask twice at once.
        async with self._body.batch():
            await self._area.ask(question)
        self.show_title()

    async def _show_fault(self, error: TutorError) -> None:
        self.question = None
        note = Note()
        note.warn(f"This question cannot be drawn. {error}")
        await self._body.remove_children()
        await self._body.mount(Pane(note, classes="spaced"))
        self.query_one(TitleBar).show("No question to show")
        self.refresh_keys()
