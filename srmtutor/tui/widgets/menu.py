"""Lists to pick a row from, and the rule by which typing filters them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from textual import events
from textual.content import Content

from srmtutor.tui.workarounds.widgets import MendedOptionList


class Menu(MendedOptionList):
    """A list of rows. A first click only highlights one, so the mouse can reach its other keys."""

    def show(self, rows: Iterable[Content], position: int = 0) -> None:
        """Replace the rows, and highlight the one at a position, if there are any."""
        self.set_options(rows)
        self.highlighted = position if self.option_count else None

    def relist(self, rows: Iterable[Content]) -> None:
        """Replace the rows, and keep the highlight where it was."""
        position = self.highlighted or 0
        self.set_options(rows).highlighted = position

    def move(self, lines: int, pages: int) -> None:
        """Move the highlight, for a screen whose focus stays in a box."""
        if self.option_count:
            row = (self.highlighted or 0) + lines + pages * self.size.height
            self.highlighted = max(0, min(row, self.option_count - 1))

    def on_click(self, event: events.Click) -> None:
        row = event.style.meta.get("option")
        if row is not None and row != self.highlighted:
            event.prevent_default()
            self.highlighted = row


class Setting(MendedOptionList):
    """One of a few values. The highlighted one is in force, and has a mark to say so."""

    def __init__(self, labels: Sequence[str], default: int = 0) -> None:
        super().__init__(*labels)
        self._labels = labels
        self._default = default

    def on_mount(self) -> None:
        self.highlighted = self._default

    def on_option_list_option_highlighted(self) -> None:
        for position, label in enumerate(self._labels):
            mark = "•" if position == self.highlighted else " "
            self.replace_option_prompt_at_index(position, f"({mark}) {label}")

    def on_option_list_option_selected(self) -> None:
        self.screen.focus_next()


def is_wanted(typed: str, *texts: str) -> bool:
    """Say whether every word typed is in the texts. `r2` finds R²."""
    among = " ".join(_words(" ".join(texts)))
    return all(word in among for word in _words(typed))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold())
