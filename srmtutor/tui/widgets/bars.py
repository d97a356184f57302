"""The title at the top of a screen and the keys at its foot."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Static

_GAP = "  "
# The way out and the menu of actions stay in view, however little room there is.
_ALWAYS_SHOWN = ("esc", "?")
# Besides those, a wide screen shows no more keys than can be taken in at a glance.
_MOST_SHOWN = 7


def key_name(binding: Binding) -> str:
    """Give a key's short name, with ^ for Ctrl."""
    return binding.key_display or binding.key.replace("ctrl+", "^").replace("escape", "esc")


def progress_bar(filled: int, cells: int) -> str:
    """Draw a bar of so many cells, of which some are filled."""
    return ("█" * filled).ljust(cells, "░")


class TitleBar(Horizontal):
    """One line, with the `place` in the app on the left and its `status` on the right."""

    def __init__(self, place: str = "", status: str = "") -> None:
        super().__init__()
        self._place = Static(place, id="place", markup=False)
        self._status = Static(status, id="status", markup=False)

    def compose(self) -> ComposeResult:
        yield self._place
        yield self._status

    def show(self, place: str, status: str = "") -> None:
        for part, text in ((self._place, place), (self._status, status)):
            if part.content != text:
                part.update(text)


class KeyBar(Widget):
    """One line of keys that can be clicked. Those that do not fit are left to the menu."""

    ALLOW_SELECT = False

    def __init__(self, keys: Callable[[], Sequence[Binding]]) -> None:
        super().__init__()
        self.auto_links = False
        self._keys = keys
        self._last_clicked: str | None = None

    def on_click(self, event: events.Click) -> None:
        """Ignore a double click's second half if the first has put another key under the mouse."""
        action = event.style.meta.get("@click")
        if event.chain > 1 and action != self._last_clicked:
            event.prevent_default().stop()
        else:
            self._last_clicked = action

    def render(self) -> Content:
        shown = [each for each in self._keys() if each.show]
        last = [each for name in _ALWAYS_SHOWN for each in shown if key_name(each) == name]
        first = [each for each in shown if each not in last][:_MOST_SHOWN]
        while first and _line([*first, *last]).cell_length > self.size.width:
            first.pop()
        return _line([*first, *last])


class KeyLink(Static):
    """One key, with words of its own, that can be clicked. It is hidden until it has words."""

    ALLOW_SELECT = False

    def __init__(self, binding: Binding, classes: str) -> None:
        super().__init__(classes=classes)
        self.auto_links = False
        self.add_class("empty")
        self._binding = binding

    def show(self, words: str) -> None:
        self.set_class(not words, "empty")
        self.update(_label(replace(self._binding, description=words)))


def _line(bindings: Sequence[Binding]) -> Content:
    return Content(_GAP).join(map(_label, bindings))


def _label(binding: Binding) -> Content:
    action = binding.action if binding.action.startswith("app.") else f"screen.{binding.action}"
    label = Content.assemble((key_name(binding), "bold $text-accent"), f" {binding.description}")
    return label.stylize(Style.from_meta({"@click": action}))
