"""The check-up: questions with no help and no verdicts, and then what they showed."""

from srmtutor.study.progress.figures import load_progress
from srmtutor.study.progress.findings import checkup_sections
from srmtutor.study.today.checkup import MINUTES, RULES, CheckUp
from srmtutor.study.today.plan import plan_today
from srmtutor.tui.problem.question import QuestionScreen
from srmtutor.tui.today.findings import FindingsScreen

_BAR_CELLS = 10


class CheckUpScreen(QuestionScreen):
    IS_QUICK = True
    ADVICE = (
        "The check-up finds what you can skip and what needs work. If you would be guessing, say"
        " that you don't know: it makes the result truer. The answers are shown at the end.",
        "Escape stops it early. Your answers are kept, and another check-up goes on from them.",
        *QuestionScreen.ADVICE,
    )

    def __init__(self, seed: int) -> None:
        tutor = self.tutor
        tutor.require_the_store()
        self._checkup = CheckUp(tutor.bank, tutor.logbook, seed)
        super().__init__(tutor.quiz(self._checkup, RULES))

    def status(self) -> str:
        share = min(self._checkup.minutes_used / MINUTES, 1.0)
        bar = ("█" * round(share * _BAR_CELLS)).ljust(_BAR_CELLS, "░")
        return f"Question {len(self.quiz.questions)}  {bar} {share:.0%}"

    def finish(self) -> None:
        if not self.is_active:
            return
        bank, logbook = self.tutor.bank, self.tutor.logbook
        self.quiz.withdraw_unanswered()
        self.question = None
        with self.tutor.reporting("The check-up's result cannot be worked out"):
            progress, plan = load_progress(bank, logbook), plan_today(bank, logbook)
            sections = list(checkup_sections(bank, progress, plan))
            self.app.switch_screen(FindingsScreen("Check-up", sections, self.quiz, starts=True))
