"""The list of experiments, and the way to a learner's own data."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static

from srmtutor.lab.experiments import EXPERIMENTS
from srmtutor.tui import routes
from srmtutor.tui.lab.prediction import PredictionScreen
from srmtutor.tui.lab.stage import Visit
from srmtutor.tui.page import BACK, HELP, Page
from srmtutor.tui.widgets.bars import TitleBar

_ROWS = (
    *((each.title, each.summary) for each in EXPERIMENTS),
    ("Your own data", "Choose a degree or a subset of predictors for a CSV or Excel file"),
)


class LabScreen(Page):
    """Lists the experiments, and last the fit to a learner's own data."""

    BINDINGS = [
        Binding("enter", "start", "Open", tooltip="Open this experiment (or press its number)"),
        HELP,
        BACK,
        *(Binding(str(n + 1), f"start({n})", show=False) for n in range(len(_ROWS))),
    ]

    def compose(self) -> ComposeResult:
        yield TitleBar("Lab")
        yield Static("Predict what will happen, then run it and see why.", classes="heading padded")
        menu = OptionList()
        for number, (title, summary) in enumerate(_ROWS, 1):
            row = Content.assemble((f"{number}  {title}", "bold"), f"\n   {summary}")
            menu.add_options([row, None])
        menu.highlighted = 0
        yield menu
        yield self.key_bar()

    def on_option_list_option_selected(self) -> None:
        self.action_start()

    def action_start(self, position: int | None = None) -> None:
        if position is None:
            position = self.query_one(OptionList).highlighted or 0
        if not self.is_active:
            return
        if position == len(EXPERIMENTS):
            self.open(routes.DataFileScreen())
        else:
            experiment = EXPERIMENTS[position]
            self.open(PredictionScreen(Visit(experiment, experiment.skills[0])))
