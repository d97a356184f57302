"""The grid of an exam's questions. It knows no key."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size
from textual.style import Style
from textual.widget import Widget

from srmtutor.model.problem import LETTERS
from srmtutor.study.records import Response

GRID_COLUMNS = 7


def letter(choice: int | None) -> str:
    return "-" if choice is None else LETTERS[choice]


class ExamGrid(Widget):
    """Every question's number, answer and flag. A click runs the screen's `jump` action."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.auto_links = False
        self._responses: Sequence[Response] = ()
        self._current = 0

    def show(self, responses: Sequence[Response], current: int) -> None:
        resized = len(responses) != len(self._responses)
        self._responses = responses
        self._current = current
        self.refresh(layout=resized)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.render().split("\n", allow_blank=True))

    def render(self) -> Content:
        cells = [self._cell(place) for place in range(len(self._responses))]
        starts = range(0, len(cells), GRID_COLUMNS)
        rows = [Content("").join(cells[start : start + GRID_COLUMNS]) for start in starts]
        return Content("\n\n").join([*rows, Content.styled(" - blank   ⚑ flagged", "$text-muted")])

    def _cell(self, place: int) -> Content:
        response = self._responses[place]
        text = Content.assemble(
            (f"{place + 1:>2} ", "$text-muted"),
            (letter(response.choice), "bold"),
            (" ⚑" if response.flagged else "  ", "$text-accent"),
        )
        if place == self._current:
            cell = Content.assemble("[", text, "]").stylize("on $primary 25%")
        else:
            cell = Content.assemble(" ", text, " ")
        return cell.stylize(Style.from_meta({"@click": f"screen.jump({place})"}))
