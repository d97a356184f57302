"""Textual's widgets, with their faults mended."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from textual.binding import Binding, BindingType
from textual.command import CommandPalette
from textual.containers import VerticalScroll
from textual.events import ScreenResume
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, OptionList
from textual.worker import Worker


def _before_later_keys(bindings: Iterable[BindingType]) -> list[BindingType]:
    """Give bindings priority. Otherwise, in a burst, they act after the characters that follow."""
    return [replace(each, priority=True) for each in Binding.make_bindings(bindings)]


class MendedScreen(Screen[None]):
    """A Screen that styles its widgets once as it opens."""

    def _on_screen_resume(self, event: ScreenResume) -> None:
        """Spare the first showing a second styling, which is a tenth of the time to launch.

        Textual calls the handler of the base class after this one.
        """
        if self.stack_updates == 0:
            event.refresh_styles = False


class MendedInput(Input):
    """An Input that takes a burst of keys in order, and can be freed once it is removed."""

    BINDINGS = _before_later_keys(Input.BINDINGS)

    def on_unmount(self) -> None:
        """Drop the subscription that Input leaves, by which the screen keeps every past box."""
        self.screen.text_selection_started_signal.unsubscribe(self)


class MendedScroll(VerticalScroll):
    """A VerticalScroll that knows how tall its text is."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Measure without the scrollbar's column, which Textual counts as room for text."""
        return super().get_content_height(container, viewport, width - self.scrollbar_size_vertical)


class MendedPalette(CommandPalette):
    """A command palette that takes a burst of keys in order, and can be closed in mid-search."""

    BINDINGS = [
        *_before_later_keys(CommandPalette.BINDINGS),
        Binding("enter", "command_list('select')", priority=True),
    ]

    def run_worker(self, *arguments: Any, **options: Any) -> Worker[Any]:
        """Let a search fail alone. One that outlives the palette's list would end the app."""
        options["exit_on_error"] = False
        return super().run_worker(*arguments, **options)

    def _action_command_list(self, action: str) -> None:
        """Ignore a page key that comes before the list is laid out, which would end the app."""
        if not action.startswith("page") or self.query_one(OptionList).size.width:
            super()._action_command_list(action)


class MendedOptionList(OptionList):
    """An OptionList that ignores a page key while it has no size, rather than end the app."""

    def _move_page(self, direction: Literal[-1, 1]) -> None:
        if self.size.width:
            super()._move_page(direction)


async def empty(container: Widget) -> None:
    """Remove a container's children, and what they last painted.

    Textual keeps the painted lines of a removed widget, which slows each garbage collection.
    """
    for widget in container.query("*"):
        widget.refresh()
    await container.remove_children()
