"""What the arms of the present code share: the bank, and the mocks that give the true score."""

from functools import cached_property, partial

from scripts.simulation.answering import drawing_once
from scripts.simulation.candidate.learner import Paper
from scripts.simulation.course import MOCKS
from scripts.simulation.outline import read_outline
from srmtutor.bank.catalog import Bank
from srmtutor.problems.draw import draw
from srmtutor.study.exam.blueprint import assemble


class World:
    def __init__(self) -> None:
        self.bank = Bank()
        self.outline = read_outline()
        self.draw = drawing_once(partial(draw, self.bank))

    @cached_property
    def paper(self) -> Paper:
        return Paper(each for seed in range(MOCKS) for each in assemble(self.bank, seed))

    @cached_property
    def outside(self) -> set[str]:
        """The ids of the templates and facts that are outside the readings."""
        skills = map(self.bank.skill, self.bank.entries)
        return {item.id for skill in skills for item in skill.items if item.outside}
