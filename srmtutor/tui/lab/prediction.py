"""The prediction that opens an experiment."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from srmtutor.lab.experiments import experiment_for
from srmtutor.model.blocks import Text
from srmtutor.model.problem import LETTERS
from srmtutor.tui.lab.run import RunScreen
from srmtutor.tui.lab.stage import Stage, Visit
from srmtutor.tui.page import BACK, HELP, LESSON, Page, letter_keys
from srmtutor.tui.widgets.blocks import BlocksView


class PredictionScreen(Stage):
    """Asks what an experiment will show, and then runs it."""

    BINDINGS = [
        Binding("enter", "predict", "Predict and run", tooltip="Predict this (or press a letter)"),
        LESSON,
        HELP,
        BACK,
        *letter_keys("predict"),
    ]
    ADVICE = ("A prediction is checked against the run. It does not count toward your progress.",)

    def compose(self) -> ComposeResult:
        lettered = zip(LETTERS, self.experiment.predictions, strict=False)
        yield self.title_bar("Predict")
        yield BlocksView((Text(self.experiment.setup),), classes="padded")
        yield BlocksView((Text(self.experiment.question),), classes="heading question")
        yield OptionList(*(Content(f"{letter}) {text}") for letter, text in lettered))
        yield self.key_bar()

    def on_option_list_option_selected(self) -> None:
        self.action_predict()

    def action_predict(self, position: int | None = None) -> None:
        if position is None:
            position = self.query_one(OptionList).highlighted or 0
        if self.is_active and position < len(self.experiment.predictions):
            self.app.switch_screen(RunScreen(self.visit, position))


def open_experiment(lesson: Page, skill: str, offer_practice: bool) -> None:
    """Go from a lesson to its experiment, or back to the one that it was opened from."""
    if isinstance(lesson.app.screen_stack[-2], Stage):
        lesson.action_back()
    elif experiment := experiment_for(skill):
        lesson.open(PredictionScreen(Visit(experiment, skill, offer_practice)))
