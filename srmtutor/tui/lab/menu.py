"""The list of experiments."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static

from srmtutor.lab.experiments import EXPERIMENTS
from srmtutor.tui.lab.prediction import PredictionScreen
from srmtutor.tui.lab.stage import Visit
from srmtutor.tui.page import BACK, HELP, Page
from srmtutor.tui.widgets.bars import TitleBar


class LabScreen(Page):
    BINDINGS = [
        Binding("enter", "start", "Open", tooltip="Open this experiment (or press its number)"),
        HELP,
        BACK,
        *(Binding(str(n + 1), f"start({n})", show=False) for n in range(len(EXPERIMENTS))),
    ]

    def compose(self) -> ComposeResult:
        yield TitleBar("Lab")
        yield Static("Predict what will happen, then run it and see why.", classes="heading padded")
        menu = OptionList()
        for number, each in enumerate(EXPERIMENTS, 1):
            row = Content.assemble((f"{number}  {each.title}", "bold"), f"\n   {each.summary}")
            menu.add_options([row, None])
        menu.highlighted = 0
        yield menu
        yield self.key_bar()

    def on_option_list_option_selected(self) -> None:
        self.action_start()

    def action_start(self, position: int | None = None) -> None:
        if position is None:
            position = self.query_one(OptionList).highlighted or 0
        experiment = EXPERIMENTS[position]
        if self.is_active:
            self.open(PredictionScreen(Visit(experiment, experiment.skills[0])))
