"""The questions by which a learner shows that they already know a skill or a unit."""

from collections.abc import Sequence

from srmtutor.bank.catalog import Entry
from srmtutor.study.progress.findings import tested_out_sections
from srmtutor.study.seeds import new_seed
from srmtutor.study.today.unit import TEST_OUT_RULES, testing_out
from srmtutor.tui.problem.question import QuestionScreen
from srmtutor.tui.today.findings import FindingsScreen


class TestingOutScreen(QuestionScreen):
    """Asks about some skills, and ends by saying which of them were tested out of."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        tutor = self.tutor
        activities = testing_out(tutor.bank, tutor.logbook, entries, new_seed())
        super().__init__(tutor.quiz(activities, TEST_OUT_RULES))
        self._entries = entries

    def status(self) -> str:
        skills = [each.id for each in self._entries]
        if len(skills) > 1 and self.skill in skills:
            return f"Skill {skills.index(self.skill) + 1} of {len(skills)}"
        return f"Question {len(self.quiz.questions)}"

    def action_leave(self) -> None:
        if any(self.quiz.tally()):
            self.finish()
        else:
            self.action_back()

    def finish(self) -> None:
        if self.is_active:
            self.quiz.withdraw_unanswered()
            self.question = None
            knowledge = self.tutor.logbook.knowledge(self.tutor.bank)
            sections = list(tested_out_sections(self._entries, self.quiz.results(), knowledge))
            self.app.switch_screen(FindingsScreen("I know this", sections, self.quiz))
