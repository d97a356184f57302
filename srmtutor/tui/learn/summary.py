"""The summary of a skill's lesson, for looking up beside a question."""

from textual.app import ComposeResult
from textual.binding import Binding

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.model.blocks import Block, Text
from srmtutor.render.pages import summary_blocks
from srmtutor.tui import routes
from srmtutor.tui.learn.lesson_keys import GLOSSARY, LAB
from srmtutor.tui.page import BACK, HELP, REFERENCE, SCROLLING, Page
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Pane


class LessonSummaryScreen(Page):
    """Shows a skill's summary and formulas, with a way to its whole lesson."""

    IS_REFERENCE = True
    BINDINGS = [
        Binding("enter", "whole", "Whole lesson", tooltip="Read the whole lesson"),
        LAB,
        GLOSSARY,
        BACK,
        HELP,
        REFERENCE[0],
        *SCROLLING,
    ]

    def __init__(self, skill: str) -> None:
        super().__init__()
        self._skill = skill

    @property
    def skill(self) -> str:
        return self._skill

    def compose(self) -> ComposeResult:
        entry = self.tutor.bank.entries[self.skill]
        blocks = readable_summary(self.tutor.bank, self.skill)
        yield TitleBar(f"{entry.topic.title} › {entry.title}", "Summary")
        yield Pane(BlocksView(blocks), classes="spaced")
        yield self.key_bar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "whole":
            return self.tutor.bank.entries[self.skill].lesson_path.is_file()
        return action != "lab" or has_experiment(self.skill)

    def action_whole(self) -> None:
        self.open(routes.LessonScreen(self.skill))

    def action_glossary(self) -> None:
        self.app.push_screen(routes.GlossaryScreen())

    def action_lab(self) -> None:
        routes.open_experiment(self, self.skill, offer_practice=False)


def readable_summary(bank: Bank, skill: str) -> tuple[Block, ...]:
    """Give a skill's summary, or else the reason that it cannot be read."""
    try:
        return summary_blocks(bank.skill(skill))
    except TutorError as error:
        return (Text(f"This lesson cannot be read. {error}"),)


def has_experiment(skill: str | None) -> bool:
    """Say whether the lab has an experiment for a skill."""
    # The lab is slow to import, and is wanted only once a lesson is open.
    from srmtutor.lab.experiments import experiment_for

    return skill is not None and experiment_for(skill) is not None
