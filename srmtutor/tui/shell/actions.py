"""The searchable menu of a screen's actions, which reaches those whose keys a terminal keeps."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import cast

from rich.text import Text
from textual.binding import Binding
from textual.command import DiscoveryHit, Hit, Hits, Provider

from srmtutor.tui.page import HELP, Page
from srmtutor.tui.widgets.bars import key_name
from srmtutor.tui.widgets.menu import is_wanted
from srmtutor.tui.workarounds.widgets import MendedPalette

_KEY_COLUMN = 8


@dataclass(frozen=True)
class _Action:
    """A row of the menu. `name` is what the foot of the screen calls it."""

    action: str
    words: str
    key: str = ""
    name: str = ""

    @property
    def row(self) -> Text:
        return Text.assemble((self.key.ljust(_KEY_COLUMN), "bold"), self.words)


class _PageActions(Provider):
    """Offers the actions that can be used now on the page under the menu."""

    @property
    def _page(self) -> Page:
        return cast(Page, self.screen)

    async def discover(self) -> Hits:
        for each in _actions(self._page):
            yield DiscoveryHit(each.row, partial(self._run, each), each.words)

    async def search(self, query: str) -> Hits:
        """Find the actions that have every word typed, first those that start that way."""
        start = query.casefold()
        for each in _actions(self._page):
            if is_wanted(query, each.words, each.name):
                leads = any(text.casefold().startswith(start) for text in (each.words, each.name))
                yield Hit(1 if leads else 0.5, each.row, partial(self._run, each), each.words)

    async def _run(self, chosen: _Action) -> None:
        if self._page.is_active:
            await self._page.run_action(chosen.action)


class ActionMenu(MendedPalette):
    """Lists the actions of the page underneath, and runs the one that is chosen."""

    def __init__(self) -> None:
        super().__init__([_PageActions], placeholder="Type to find an action. Esc goes back.")


def _actions(page: Page) -> Iterator[_Action]:
    keys = [each for each in page.usable_keys() if each.description]
    yield from (_bound(each) for each in keys if each.action not in (HELP.action, "app.quit"))
    yield from (_Action(action, words) for words, action in page.keyless_actions().items())
    if page.ADVICE:
        yield _Action("advice", "Help with this screen")
    yield _Action("app.switch_theme", "Switch between the light and dark themes", "ctrl+l")
    yield _Action("app.quit", "Quit", "ctrl+c")


def _bound(binding: Binding) -> _Action:
    key = key_name(binding).replace("^", "ctrl+")
    return _Action(binding.action, binding.tooltip or binding.description, key, binding.description)
