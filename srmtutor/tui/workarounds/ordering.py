"""Waiting for widgets to catch up.

Each widget handles its messages in a task of its own, so that in a burst of keys a later one can
act before an earlier one has.
"""

import asyncio
from typing import Any

from textual import events
from textual.app import App
from textual.command import CommandPalette
from textual.errors import NoWidget
from textual.widget import Widget
from textual.widgets import Input, OptionList

_LONGEST_WAIT = 3


async def wait_for_turn(app: App[Any], event: events.Event) -> None:
    """Hold input back until what came before it has had its effect.

    All input waits for a screen that is still opening. Keys wait for what the screen is doing, such
    as putting up the question after a lesson, and for the command palette. A key such as Enter also
    waits until the box in focus has taken in the keys before it.
    """
    if isinstance(event, events.Key):
        await _caught_up(app.screen)
        if isinstance(app.screen, CommandPalette):
            await _settled(app.screen)
        if not event.is_printable and app.focused:
            await _caught_up(app.focused)
    await wait_until_open(app)


async def wait_until_open(app: App[Any]) -> None:
    """Wait for a screen that is still opening, whose keys would act on widgets not yet there."""
    while not app.screen.is_mounted and await _caught_up(app.screen):
        pass


def is_aimed_at_a_removed_widget(app: App[Any], event: events.Event) -> bool:
    """Say whether the mouse presses or drags on a widget that is gone, but is still laid out.

    Textual would select its text, and crash on finding that it has no parent.
    """
    if not isinstance(event, events.MouseDown | events.MouseMove):
        return False
    try:
        widget, _ = app.screen.get_widget_at(event.x, event.y)
    except NoWidget:
        return False
    return not widget.is_attached


async def let_layouts_gather() -> None:
    """Let every changed widget ask for its layout, so that no frame of the old one is painted."""
    await asyncio.sleep(0)


async def _settled(palette: CommandPalette) -> None:
    """Wait until the palette has finished searching, or has closed.

    Otherwise Enter runs the best match for fewer letters, and the keys after it are lost. Letters
    reach the palette from its box, and a choice from its list.
    """
    for start in (*palette.query(Input), *palette.query(OptionList)):
        for node in start.ancestors_with_self:
            if isinstance(node, Widget) and palette.is_active:
                await _caught_up(node)
    searches = (each.wait() for each in palette.workers if each.node is palette)
    await asyncio.gather(*searches, return_exceptions=True)


async def _caught_up(widget: Widget) -> bool:
    """Wait until a widget has handled its messages so far. Give False if it is closed or stuck."""
    done = asyncio.get_running_loop().create_future()
    if widget.call_later(done.set_result, None):
        await asyncio.wait([done], timeout=_LONGEST_WAIT)
    return done.done()
