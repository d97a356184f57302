"""Today's sitting, which lasts until the day's minutes are used."""

from srmtutor.study.practice.quiz import Rules
from srmtutor.study.today.sitting import Today
from srmtutor.tui.problem.question import QuestionScreen
from srmtutor.tui.problem.sitting import LessonEnding


class TodayScreen(QuestionScreen):
    """Runs today's sitting, with its minutes left in the title."""

    IS_QUICK = True

    def __init__(self, seed: int) -> None:
        tutor = self.tutor
        tutor.require_the_store()
        self._today = Today(tutor.bank, tutor.logbook, seed)
        super().__init__(tutor.quiz(self._today, Rules(length=None)))

    def status(self) -> str:
        left = round(self._today.minutes_left())
        return f"{left} min left" if left > 0 else "Nearly done"

    def after_lesson(self, ending: LessonEnding) -> None:
        if ending == "known":
            self._today.drop_follow_up()
        super().after_lesson(ending)
