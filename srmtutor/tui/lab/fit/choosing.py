"""Choosing a data file, and then its response and predictors."""

from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from srmtutor.lab.fit import SAMPLE
from srmtutor.lab.fit.inference import Model, fit_model
from srmtutor.lab.fit.reading.columns import MOST_PREDICTORS, read_data
from srmtutor.lab.fit.reading.tables import DataTable, open_table
from srmtutor.model.blocks import Text
from srmtutor.study.paths import expanded
from srmtutor.tui.lab.fit.page import PLACE, FitPage
from srmtutor.tui.lab.fit.results import ResultsScreen
from srmtutor.tui.page import BACK, HELP, in_order
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Note
from srmtutor.tui.widgets.boxes import TextBox
from srmtutor.tui.widgets.menu import Menu

_ABOUT_FILES = (
    Text("Compare least squares models on a CSV or Excel file with a row of headings."),
    Text("Type its path, or drag it here. Leave the box empty to try 48 made-up auto policies."),
)
_ABOUT_COLUMNS = (
    Text(
        "Mark the response with y, and each predictor with x. One numeric predictor compares "
        f"polynomial degrees. Several, up to {MOST_PREDICTORS}, compare the best subset of each "
        "size."
    ),
)


class DataFileScreen(FitPage):
    """Asks for the path of a data file."""

    AUTO_FOCUS = "TextBox"
    BINDINGS = in_order(Binding("enter", "read", "Open the file"), HELP, BACK)

    def compose(self) -> ComposeResult:
        yield TitleBar(PLACE)
        yield BlocksView(_ABOUT_FILES)
        yield TextBox("the made-up sample")
        yield Note()
        yield self.key_bar()

    def action_read(self) -> None:
        # Terminals put quotation marks around a path that is dragged in, as Windows does a copy.
        typed = self.query_one(TextBox).value.strip().strip("\"'")
        path = expanded(Path(typed)) if typed else SAMPLE
        self.work("Reading the file.", partial(open_table, path), self._choose_columns)

    def _choose_columns(self, table: DataTable) -> None:
        if self.is_active:
            self.open(ColumnsScreen(table))


class ColumnsScreen(FitPage):
    """Lists a table's columns, to be marked as the response or as predictors."""

    BINDINGS = in_order(
        Binding("y", "response", "Response", tooltip="Make this column the response"),
        Binding("x,space", "predictor", "Predictor", key_display="x", tooltip="Mark or unmark it"),
        Binding("enter", "fit", "Fit", tooltip="Compare the models"),
        HELP,
        BACK,
    )

    def __init__(self, table: DataTable) -> None:
        super().__init__()
        self._table = table
        self._names = [name for name in table.headings if name]
        self._response: str | None = None
        self._predictors: set[str] = set()
        if table.path == SAMPLE:
            self._response = "cost"
            self._predictors = {"age"}

    def compose(self) -> ComposeResult:
        yield TitleBar(PLACE, self._table.path.name)
        yield BlocksView(_ABOUT_COLUMNS)
        yield Menu()
        yield Note()
        yield self.key_bar()

    def on_mount(self) -> None:
        self._relist()

    def on_option_list_option_selected(self) -> None:
        self.action_predictor()

    def action_response(self) -> None:
        self._response = self._highlighted()
        self._predictors.discard(self._response)
        self._relist()

    def action_predictor(self) -> None:
        name = self._highlighted()
        self._predictors ^= {name}
        if name == self._response:
            self._response = None
        self._relist()

    def action_fit(self) -> None:
        response = self._response
        predictors = [name for name in self._names if name in self._predictors]
        if response is None or not predictors:
            self.query_one(Note).warn("Mark one column with y, and at least one other with x.")
            return
        self.work(
            "Fitting the models.",
            lambda: fit_model(read_data(self._table, response, predictors)),
            self._show_results,
        )

    def _show_results(self, model: Model) -> None:
        if self.is_active:
            self.open(ResultsScreen(model))

    def _highlighted(self) -> str:
        return self._names[self.query_one(Menu).highlighted or 0]

    def _relist(self) -> None:
        self.query_one(Menu).relist(map(self._row, self._names))

    def _row(self, name: str) -> Content:
        if name == self._response:
            return Content.styled(f"[y] {name}", "bold")
        if name in self._predictors:
            return Content.styled(f"[x] {name}", "bold")
        return Content(f"[ ] {name}")
