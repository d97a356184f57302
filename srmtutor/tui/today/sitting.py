"""Today's sitting, which lasts until the day's minutes are used."""

from srmtutor.study.practice.quiz import Rules
from srmtutor.study.today.sitting import Today
from srmtutor.tui.problem.question import QuestionScreen


class TodayScreen(QuestionScreen):
    def __init__(self, seed: int) -> None:
        tutor = self.tutor
        super().__init__(tutor.quiz(Today(tutor.bank, tutor.logbook, seed), Rules(length=None)))
