"""The check-up."""

from srmtutor.study.today.checkup import RULES, CheckUp
from srmtutor.tui.problem.question import QuestionScreen


class CheckUpScreen(QuestionScreen):
    def __init__(self, seed: int) -> None:
        tutor = self.tutor
        super().__init__(tutor.quiz(CheckUp(tutor.bank, tutor.logbook, seed), RULES))
