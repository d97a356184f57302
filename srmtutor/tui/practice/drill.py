"""Practice on the ids and codes that a command names."""

from collections.abc import Sequence

from srmtutor.study.practice.drill import drill_by_name
from srmtutor.study.practice.quiz import Rules
from srmtutor.tui.problem.question import QuestionScreen


class DrillScreen(QuestionScreen):
    def __init__(self, names: Sequence[str], rules: Rules, seed: int) -> None:
        tutor = self.tutor
        super().__init__(tutor.quiz(drill_by_name(tutor.bank, tutor.logbook, names, seed), rules))
