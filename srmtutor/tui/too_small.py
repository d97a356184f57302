"""What covers the app while the terminal is too small for it."""

from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen
from textual.widgets import Static

SMALLEST = Size(80, 20)


def fits(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


class TooSmallScreen(Screen[None]):
    BINDINGS = [("q,escape", "app.quit")]

    def compose(self) -> ComposeResult:
        yield Static(
            f"This terminal is too small. Enlarge it to {SMALLEST.width} columns and"
            f" {SMALLEST.height} rows, or press q to quit."
        )
