"""Practice on the ids and codes that are named."""

from collections.abc import Sequence

from srmtutor.study.practice.drill import drill_by_name
from srmtutor.study.practice.quiz import Rules
from srmtutor.tui.problem.question import QuestionScreen


class DrillScreen(QuestionScreen):
    """Drills some ids and codes, or the whole exam if there are none."""

    def __init__(self, names: Sequence[str], rules: Rules, seed: int) -> None:
        tutor = self.tutor
        super().__init__(tutor.quiz(drill_by_name(tutor.bank, tutor.logbook, names, seed), rules))
