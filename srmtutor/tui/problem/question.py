"""A quiz in progress, one question at a time."""

import asyncio
import gc
from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Container

from srmtutor import TutorError
from srmtutor.study.practice.quiz import Answer, Question, Quiz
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


class QuestionScreen(ProblemScreen):
    """`question` is None while a fault in the bank is shown in place of one."""

    AUTO_FOCUS = ""
    BINDINGS = keys.KEYS
    ADVICE = keys.ADVICE

    _area: AnswerArea

    def __init__(self, quiz: Quiz) -> None:
        super().__init__()
        self.quiz = quiz
        self._body = Container()

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield self._body
        yield self.key_bar()

    async def on_mount(self) -> None:
        await self.action_next()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return keys.applies(action, parameters, self.question, self.quiz.rules)

    async def action_enter(self) -> None:
        if self.query("Calculator:focus-within"):
            self.action_keep()
        elif not self._area.focus_empty():
            await self.action_check()

    async def action_check(self) -> None:
        question = self.question
        if question is None or question.answer:
            return
        text = self.view.choices.letter if question.is_choosing else self._area.typed
        try:
            verdict = self.quiz.submit(text, self.tutor.ans)
        except StoreError as error:
            self._area.refuse(f"Your answer is not saved. {error}")
            self.refresh_keys()
            return
        if not verdict.counts:
            self._area.send_back(verdict)
        elif question.answer is None:
            self.tutor.ans = verdict.read[-1]
            await self._ask(question)
        else:
            await self._conclude(question, question.answer)

    async def action_unsaved(self) -> None:
        if self.question and (answer := self.question.unsaved):
            self.question.settle(None)
            self.label()
            await self._conclude(self.question, answer)

    async def action_next(self) -> None:
        await self._pose(self.quiz.advance)

    async def action_another(self) -> None:
        await self._pose(self.quiz.another)

    action_skip = action_next
    action_redraw = action_another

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
        if self.quiz.rules.feedback_at_end and self.quiz.answered:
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
        problem = question.problem
        place = f"{problem.topic_title} › {problem.skill_title}"
        return place if len(place) <= room else problem.skill_title

    def finish(self) -> None:

        if self.is_active:
            self.app.switch_screen(routes.SummaryScreen(self.quiz))

    async def _conclude(self, question: Question, answer: Answer) -> None:
        if self.quiz.rules.feedback_at_end:
            await self.action_next()
            return
        with self.app.batch_update():
            self.set_focus(None)
            if question.walkthrough:
                self.view.show_steps(question.walkthrough, finished=True)
            self.view.reveal(answer)
            self._show_progress(question)
            # Each changed widget asks for its layout in its own task. This waits for them all,
            # so that the verdict is not held up by a frame of the old layout.
            await asyncio.sleep(0)

    async def _pose(self, draw: Callable[[], Question | None]) -> None:
        try:
            question = draw()
        except TutorError as error:
            await self._show_fault(error)
            return
        self.question = question
        if question is None:
            self.call_later(self.finish)
            return
        self._area = AnswerArea()
        self.view = ProblemView(question.problem, self._area)
        async with self._body.batch():
            # Textual keeps what removed widgets last painted, which slows each garbage collection.
            for widget in self._body.query("*"):
                widget.refresh()
            await self._body.remove_children()
            await self._body.mount(self.view)
            await self._ask(question)
        # While the learner reads, so that the last question's widgets do not hold up the verdict.
        self.set_timer(0.1, gc.collect)

    async def _ask(self, question: Question) -> None:
        self.view.choices.display = question.is_choosing
        if question.walkthrough:
            self.view.show_steps(question.walkthrough)
        # The batch holds a lock, since keys pressed in a burst can ask twice at once.
        async with self._body.batch():
            await self._area.ask(question)
        self._show_progress(question)

    async def _show_fault(self, error: TutorError) -> None:
        self.question, note = None, Note()
        note.warn(f"This question cannot be drawn. {error}")
        await self._body.remove_children()
        await self._body.mount(Pane(note, classes="spaced"))
        self.query_one(TitleBar).show("No question to show")
        self.refresh_keys()

    def _show_progress(self, question: Question) -> None:
        quiz = self.quiz
        status = f"{len(quiz.questions)}" + f" of {quiz.length}" * bool(quiz.length)
        if not quiz.rules.feedback_at_end:
            status += f"   ✓ {quiz.right}   ✗ {quiz.answered - quiz.right}"
        room = self.app.size.width - len(status) - 4
        self.query_one(TitleBar).show(self.place(question, room), status)
        self.refresh_keys()
