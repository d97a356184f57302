"""A skill's lesson."""

from textual.app import ComposeResult
from textual.binding import Binding

from srmtutor import TutorError
from srmtutor.model.blocks import Text
from srmtutor.render.pages import summary_blocks
from srmtutor.study.practice.quiz import Rules
from srmtutor.tui import routes
from srmtutor.tui.page import BACK, HELP, REFERENCE, SCROLLING, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Pane


class LessonScreen(Page):
    """It offers practice only when there is no quiz underneath to go back to."""

    IS_REFERENCE = True
    BINDINGS = [
        Binding("enter", "practice", "Practice"),
        Binding("l", "lab", "See it in the lab", tooltip="Run this skill's experiment"),
        BACK,
        HELP,
        REFERENCE[0],
        *SCROLLING,
    ]

    def __init__(self, skill: str, *, offer_practice: bool = False) -> None:
        super().__init__()
        self._skill, self._offer_practice = skill, offer_practice

    @property
    def skill(self) -> str:
        return self._skill

    def compose(self) -> ComposeResult:
        entry = self.tutor.bank.entries[self.skill]
        try:
            blocks = summary_blocks(self.tutor.bank.skill(self.skill))
        except TutorError as error:
            blocks = (Text(f"This lesson cannot be read. {error}"),)
        yield TitleBar(f"{entry.topic.title} › {entry.title}", "Lesson")
        yield Pane(BlocksView(blocks), classes="spaced")
        yield self.key_bar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "lab":
            from srmtutor.lab.experiments import experiment_for

            return experiment_for(self.skill) is not None
        return action != "practice" or self._offer_practice

    def action_lab(self) -> None:

        routes.open_experiment(self, self.skill, self._offer_practice)

    def action_practice(self) -> None:
        self.open(self.tutor.practice_screen([self.tutor.bank.entries[self.skill]], Rules()))
