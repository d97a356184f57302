"""Typing the point at which to give both intervals."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding

from srmtutor import TutorError
from srmtutor.lab.fit.inference import Model
from srmtutor.lab.fit.point import Point, example, read_point
from srmtutor.model.blocks import Text
from srmtutor.tui.lab.fit.page import PLACE, FitPage
from srmtutor.tui.page import BACK, HELP, in_order
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Note
from srmtutor.tui.widgets.boxes import TextBox


class PointScreen(FitPage):
    """Takes a point at which the model can predict, and passes it to `keep`."""

    AUTO_FOCUS = "TextBox"
    BINDINGS = in_order(Binding("enter", "keep", "Give the intervals"), HELP, BACK)

    def __init__(self, model: Model, keep: Callable[[Point], None]) -> None:
        super().__init__()
        self._model = model
        self._keep = keep

    def compose(self) -> ComposeResult:
        first_row = example(self._model.data)
        yield TitleBar(PLACE, "The point")
        yield BlocksView(
            (Text(f"Where should it predict? Leave the box empty for the first row: {first_row}"),)
        )
        yield TextBox(first_row)
        yield Note()
        yield self.key_bar()

    def action_keep(self) -> None:
        box = self.query_one(TextBox)
        try:
            point = read_point(self._model.data, [box.value.strip() or box.placeholder])
            self._model.predict(point)
        except TutorError as error:
            self.query_one(Note).warn(str(error))
        else:
            self._keep(point)
            self.action_back()
