"""What the screens of one experiment share: its skill, and the way to the lesson and the drill."""

from dataclasses import dataclass

from textual.binding import Binding

from srmtutor.lab.experiments.experiment import Experiment
from srmtutor.tui.page import Page
from srmtutor.tui.widgets.bars import TitleBar

PRACTICE = Binding("p", "practice", "Practice", tooltip="Practice this experiment's skill")


@dataclass(frozen=True)
class Visit:
    """An experiment as opened for a skill. Practice is not offered over a quiz in progress."""

    experiment: Experiment
    skill: str
    offer_practice: bool = True


class Stage(Page):
    """One of the three screens of an experiment: the prediction, the run, or what to remember."""

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit = visit
        self.experiment = visit.experiment

    @property
    def skill(self) -> str | None:
        return self.visit.skill if self.visit.skill in self.tutor.bank.entries else None

    @property
    def place(self) -> str:
        return f"Lab › {self.experiment.title}"

    def title_bar(self, status: str) -> TitleBar:
        return TitleBar(self.place, status)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "practice":
            return self.skill is not None and self.visit.offer_practice
        return action != "lesson" or self.skill is not None

    def action_practice(self) -> None:
        self.open(self.tutor.drill_screen(self.visit.skill))
