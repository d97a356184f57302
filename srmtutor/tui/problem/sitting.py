"""What lies around a sitting's questions: its title and clock, its lessons and cards, its end."""

import math
from typing import Literal

from srmtutor.render.wording import stopwatch
from srmtutor.study.answered import Answered
from srmtutor.study.practice.activities import Recite, Teach
from srmtutor.study.practice.question import Question
from srmtutor.study.practice.quiz import Quiz
from srmtutor.tui import routes
from srmtutor.tui.problem.screen import ProblemScreen
from srmtutor.tui.widgets.bars import TitleBar

# A lesson is read or skipped, or tested out of, or else the learner leaves the sitting from it.
LessonEnding = Literal["read", "known", "left"]


class SittingScreen(ProblemScreen):
    """Runs a quiz. `question` is None while anything else is shown in place of one.

    Each kind of sitting may override `status` for the title, and `finish` for what follows it.
    """

    def __init__(self, quiz: Quiz) -> None:
        super().__init__()
        self.quiz = quiz
        self.question: Question | None = None
        self._waiting: Teach | Recite | None = None
        self._lessons = 0
        self._cards = 0

    @property
    def skill(self) -> str | None:
        return self.question.problem.skill if self.question else None

    @property
    def answered(self) -> Answered | None:
        return self.question.answered if self.question else None

    async def on_mount(self) -> None:
        if self.quiz.rules.seconds is not None:
            self.set_interval(1, self._tick)
        await self.action_next()

    def on_screen_resume(self) -> None:
        self._open_what_waits()
        if self.is_active and self.question:
            self.quiz.start_clock()
        self.show_title()

    async def action_next(self) -> None:
        raise NotImplementedError

    def action_leave(self) -> None:
        """Go back, by way of the sitting's end if there are verdicts that have not been seen."""
        if self.quiz.rules.feedback_at_end and any(self.quiz.tally()):
            self.finish()
        else:
            self.action_back()

    def status(self) -> str:
        """Say how far the sitting has come."""
        quiz = self.quiz
        number = len(quiz.questions)
        place = f"{number} of {quiz.length}" if quiz.length else str(number)
        if quiz.seconds_left is None:
            return place
        return f"{stopwatch(math.ceil(quiz.seconds_left))} left   {place}"

    def finish(self) -> None:
        """Go on to what follows the last question."""
        if self.is_active:
            self.app.switch_screen(routes.SummaryScreen(self.quiz, self._lessons, self._cards))

    def show_title(self) -> None:
        """Show why the question is asked, or else its topic, and how the sitting stands."""
        if self.question is None:
            return
        status = self.status()
        if not self.quiz.rules.feedback_at_end:
            right, wrong = self.quiz.tally()
            status += f"   ✓ {right}   ✗ {wrong}"
        problem, reason = self.question.problem, self.question.reason
        place = f"{reason or problem.topic_title} › {problem.skill_title}"
        fits = len(place) + len(status) + 4 <= self.app.size.width
        self.query_one(TitleBar).show(place if fits or reason else problem.skill_title, status)
        self.refresh_keys()

    def step_aside(self, activity: Teach | Recite) -> None:
        """Give way to a lesson or to cards, and go on when they end."""
        self._waiting = activity
        self.call_later(self._open_what_waits)

    def after_lesson(self, ending: LessonEnding) -> None:
        if ending == "read":
            self._lessons += 1
        self.call_later(self.action_leave if ending == "left" else self.action_next)

    def _after_cards(self, rated: int) -> None:
        self._cards += rated
        self.call_later(self.action_next)

    def _open_what_waits(self) -> None:
        """Open the lesson or the cards, once no warning or menu lies on top of this screen."""
        if self._waiting and self.is_active:
            activity = self._waiting
            self._waiting = None
            if isinstance(activity, Teach):
                self.open(routes.TaughtLessonScreen(activity, self.after_lesson))
            else:
                self.open(routes.CardsScreen(activity.cards, self._after_cards))

    def _tick(self) -> None:
        """End a timed quiz when its time is up, unless a solution is being read or saved."""
        self.show_title()
        question = self.question
        if self.quiz.seconds_left == 0 and question and not (question.answered or question.unsaved):
            self.finish()
