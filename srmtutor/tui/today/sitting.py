"""Today's sitting: its questions with their reasons and lessons, and then its cards."""

from srmtutor.model.sheet import SheetFormula
from srmtutor.study.practice.question import Question
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.seeds import new_seed
from srmtutor.study.today.plan import REASONS, Sitting, plan_today
from srmtutor.tui import routes
from srmtutor.tui.app import Tutor
from srmtutor.tui.problem.question import QuestionScreen
from srmtutor.tui.today.cards import CardsScreen


class SittingScreen(QuestionScreen):
    def __init__(self, tutor: Tutor) -> None:
        store, bank, now = tutor.store, tutor.bank, tutor.now()
        plan = plan_today(store, bank, now)
        self._sitting = Sitting(store, bank, plan, now, new_seed())
        super().__init__(tutor.quiz(self._sitting, Rules(len(plan.slots))))

    async def action_next(self) -> None:
        await super().action_next()
        if self.skill and self._sitting.reason == "new":
            self.call_later(self._teach, self.skill)

    def place(self, question: Question, room: int) -> str:
        return f"{REASONS[self._sitting.reason]} › {question.problem.skill_title}"

    def finish(self) -> None:
        if not self.is_active:
            return
        cards: list[SheetFormula] = []
        with self.tutor.ignoring_the_store():
            cards = self._sitting.cards()
        if cards:
            self.app.switch_screen(CardsScreen(cards, lambda n: routes.SummaryScreen(self.quiz, n)))
        else:
            super().finish()

    def _teach(self, skill: str) -> None:
        if self.is_active:
            self.quiz.stop_clock()
            self.open(routes.LessonScreen(skill))
