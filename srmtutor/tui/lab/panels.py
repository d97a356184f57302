"""An experiment's dials and its figures."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from textual.binding import Binding
from textual.content import Content
from textual.style import Style
from textual.widget import Widget

from srmtutor.lab.experiments.experiment import Dial, Panel
from srmtutor.model.blocks import Bars, Listing
from srmtutor.render.terminal.figures import WIDEST, figure_lines

TURNING = (
    Binding(
        "right",
        "turn(1)",
        "Change",
        key_display="← →",
        tooltip="Turn the dial up (← turns it down)",
    ),
    Binding("left", "turn(-1)", show=False),
)
_GAP = 2
_NARROWEST_BARS, _NARROWEST_PLOT = 24, 26
_TALLEST = 22
_INKS = {
    "[─-╿]+": "$text-muted",
    "[⠀-⣿█-▏]+": "$text-primary",
    r"●|▶|[-\d.]+\*": "bold $text-accent",
}


class DialBar(Widget):
    """The dials in a row. The one that the arrow keys turn is in square brackets."""

    ALLOW_SELECT = False

    def __init__(self, dials: Sequence[Dial], values: Mapping[str, float]) -> None:
        super().__init__()
        self.auto_links = False
        self._dials = dials
        self.show(values, 0)

    def show(self, values: Mapping[str, float], chosen: int) -> None:
        self._values = values
        self._chosen = chosen
        self.refresh()

    def render(self) -> Content:
        return Content(" ").join(map(self._dial, range(len(self._dials))))

    def _dial(self, position: int) -> Content:
        dial = self._dials[position]
        value = self._values[dial.name]
        # One width for every value keeps the arrows under the mouse.
        width = max(len(dial.shown(each)) for each in dial.values)
        down, up = (
            Content.styled(
                arrow, "dim" if dial.turned(value, by) == value else "$text-accent"
            ).stylize(Style.from_meta({"@click": f"screen.turn({by}, {position})"}))
            for arrow, by in ((" ◄ ", -1), (" ►", 1))
        )
        text = Content.assemble(dial.label, down, dial.shown(value).center(width), up)
        if position == self._chosen:
            return Content.assemble("[", text, "]").stylize("bold on $primary 25%")
        return Content.assemble(" ", text, " ")


class Panels(Widget):
    """Figures and tables side by side, sized to fill the room that they have."""

    _panels: Sequence[Panel] = ()

    def show(self, panels: Sequence[Panel]) -> None:
        self._panels = panels
        self.refresh()

    def render(self) -> Content:
        text = Content("\n".join(side_by_side(self._panels, *self.size)))
        for pattern, ink in _INKS.items():
            text = text.highlight_regex(pattern, style=ink)
        return text


def side_by_side(panels: Sequence[Panel], width: int, height: int) -> list[str]:
    """Lay out as many panels as fit. A table takes what it needs, and figures share the rest."""

    def spare(shown: Sequence[Panel]) -> int:
        return width + _GAP - sum(_least_width(panel) + _GAP for panel in shown)

    while len(panels) > 1 and spare(panels) < 0:
        panels = panels[:-1]
    figures = [each for each in panels if not isinstance(each, Listing)]
    extra = spare(panels) // max(len(figures), 1)
    columns = []
    widths = []
    for panel in panels:
        if isinstance(panel, Listing):
            widths.append(_least_width(panel))
            columns.append(panel.text.splitlines())
        else:
            widths.append(min(_least_width(panel) + extra, WIDEST))
            columns.append(figure_lines(panel, widths[-1], min(height, _TALLEST)))
    rows = zip_longest(*columns, fillvalue="")
    return [(" " * _GAP).join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _least_width(panel: Panel) -> int:
    if isinstance(panel, Listing):
        return max(map(len, panel.text.splitlines()))
    return _NARROWEST_BARS if isinstance(panel, Bars) else _NARROWEST_PLOT
