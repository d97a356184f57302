"""Textual's widgets, with their faults mended."""

from dataclasses import replace

from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Input


class MendedInput(Input):
    """An Input that takes a burst of keys in order, and can be freed once it is removed."""

    # Otherwise a Backspace in a burst of keys acts after the characters that follow it.
    BINDINGS = [replace(each, priority=True) for each in Binding.make_bindings(Input.BINDINGS)]

    def on_unmount(self) -> None:
        """Drop the subscription that Input leaves, by which the screen keeps every past box."""
        self.screen.text_selection_started_signal.unsubscribe(self)


class MendedScroll(VerticalScroll):
    """A VerticalScroll that knows how tall its text is."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Measure without the scrollbar's column, which Textual counts as room for text."""
        return super().get_content_height(container, viewport, width - self.scrollbar_size_vertical)


async def empty(container: Widget) -> None:
    """Remove a container's children, and what they last painted.

    Textual keeps the painted lines of a removed widget, which slows each garbage collection.
    """
    for widget in container.query("*"):
        widget.refresh()
    await container.remove_children()
