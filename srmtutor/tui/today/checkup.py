"""The check-up: questions with no help and no verdicts, and then what they showed."""

from srmtutor.study.progress.findings import checkup_sections
from srmtutor.study.today.checkup import RULES, CheckUp
from srmtutor.tui.problem.question import QuestionScreen
from srmtutor.tui.today.findings import FindingsScreen
from srmtutor.tui.widgets.bars import progress_bar

_BAR_CELLS = 10


class CheckUpScreen(QuestionScreen):
    """Asks the check-up's questions under a bar of its progress, and ends on its findings."""

    IS_QUICK = True
    ADVICE = (
        "The check-up finds what you can skip and what needs work. If you would be guessing, say"
        " that you don't know: it makes the result truer. The answers are shown at the end.",
        "Escape stops it early. Your answers are kept, and you can finish it within a week.",
        *QuestionScreen.ADVICE,
    )

    def __init__(self, seed: int) -> None:
        tutor = self.tutor
        tutor.require_the_store()
        self._checkup = CheckUp(tutor.bank, tutor.logbook, seed)
        super().__init__(tutor.quiz(self._checkup, RULES))

    def status(self) -> str:
        share = self._checkup.share_done
        bar = progress_bar(round(share * _BAR_CELLS), _BAR_CELLS)
        number = self._checkup.answered_before + len(self.quiz.questions)
        return f"Question {number}  {bar} {share:.0%}"

    def finish(self) -> None:
        if not self.is_active:
            return
        bank, logbook = self.tutor.bank, self.tutor.logbook
        self.quiz.withdraw_unanswered()
        self.question = None
        with self.tutor.reporting("The check-up's result cannot be worked out"):
            sections = list(checkup_sections(bank, logbook))
            self.app.switch_screen(FindingsScreen("Check-up", sections, self.quiz, starts=True))
