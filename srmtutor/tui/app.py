"""The app: its bank, its themes, and the way from one screen to another."""

import asyncio
import importlib
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.screen import Screen
from textual.theme import Theme
from textual.widgets import Input

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.model.recipe import Recipe
from srmtutor.study.practice.activities import Activity
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.quiz import Quiz, Rules
from srmtutor.study.seeds import new_seed
from srmtutor.study.store.connection import Store, StoreError
from srmtutor.study.store.preferences import (
    Preferences,
    change_preferences,
    load_preferences,
)
from srmtutor.tui import routes
from srmtutor.tui.double_enter import REPEAT, EnterGuard
from srmtutor.tui.too_small import TooSmallScreen, fits
from srmtutor.tui.workarounds import collector, keypad, ordering

if TYPE_CHECKING:
    from textual.widgets import TextArea

WIDE = 140
TALL = 32
DARK = "textual-dark"
LIGHT = Theme(
    "light",
    primary="#0b5cad",
    accent="#b35900",
    success="#1a7f37",
    warning="#9a6700",
    error="#cf222e",
    foreground="#1f2328",
    background="#fcfcfc",
    panel="#e4e8ee",
    dark=False,
)
# What a verdict needs comes first, and then what some draws and lessons do.
_SLOW_TO_IMPORT = (
    "srmtutor.study.store.history",
    "srmtutor.checker.slips.search",
    "fsrs",
    "srmtutor.render.terminal.math",
    "scipy.special",
    "srmtutor.render.terminal.display",
)
_Result = TypeVar("_Result")


class Tutor(App[None]):
    """The app. It opens at home, or on its `opening`: a screen, or a quiz's recipes and rules.

    If it `welcomes`, a learner of whom nothing is known is asked a few questions before home.
    """

    TITLE = "srmtutor"
    CSS_PATH = "app.tcss"
    # Each page opens the palette itself, with its own actions and on a key that terminals pass on.
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(WIDE, "-wide")]
    VERTICAL_BREAKPOINTS = [(TALL, "-tall")]
    BINDINGS = [
        Binding("ctrl+l", "switch_theme", show=False),
        Binding("ctrl+c", "copy_or_quit", show=False, priority=True),
        Binding("ctrl+x", "find", show=False, priority=True),
    ]

    def __init__(
        self,
        bank: Bank,
        opening: tuple[Iterable[Recipe], Rules] | Callable[[], Screen[None]] | None = None,
        clock: Callable[[], datetime] = datetime.now,
        *,
        welcomes: bool = False,
    ) -> None:
        super().__init__()
        self.register_theme(LIGHT)
        self.bank = bank
        self.store = Store()
        self.logbook = Logbook(self.store, clock)
        self._opening = opening
        self._welcomes = welcomes
        self._enter_guard = EnterGuard()
        self._background = ThreadPoolExecutor(max_workers=1)
        self._has_quit = False
        if self.preferences().theme == LIGHT.name:
            self.theme = LIGHT.name

    def now(self) -> datetime:
        return self.logbook.now()

    def preferences(self) -> Preferences:
        return self.logbook.preferences()

    def require_the_store(self) -> None:
        """Raise a StoreError if the progress file cannot be read, for what is no use without it."""
        load_preferences(self.store)

    async def in_background(self, work: Callable[[], _Result]) -> _Result:
        """Do slow work, one job at a time, while the screen goes on.

        Quitting waits for the job in hand, and cancels any other, even one asked for later.
        """
        if self._has_quit:
            raise asyncio.CancelledError
        return await asyncio.wrap_future(self._background.submit(work))

    def count_last_key_as_enter(self) -> None:
        self._enter_guard.count_last_key_as_enter()

    @contextmanager
    def reporting(self, heading: str) -> Iterator[None]:
        """Show a TutorError that ends the block on a page of its own."""
        try:
            yield
        except TutorError as error:
            self.push_screen(routes.NoticeScreen(heading, str(error)))

    @contextmanager
    def ignoring_the_store(self, say: Callable[[str], object] = str) -> Iterator[None]:
        """Go on if the block cannot read the progress file, and pass the cause to `say`.

        It is for reading only. The learner is told in any case at the next save.
        """
        try:
            yield
        except StoreError as error:
            say(str(error))

    async def on_event(self, event: events.Event) -> None:
        """Act on the learner's input in order, less any Enter that was not meant."""
        if not isinstance(event, events.InputEvent | events.Paste) or event.is_forwarded:
            # A key that no widget took comes back, and acts on whichever screen is then on top.
            if isinstance(event, events.Key):
                await ordering.wait_until_open(self)
            await super().on_event(event)
            return
        await self._act_on(self._enter_guard.admit(event))
        if self._enter_guard.waiting is event:
            self.set_timer(REPEAT, lambda: self.call_later(self._release_enter, event))

    async def _release_enter(self, event: events.Event) -> None:
        if self._enter_guard.waiting is event:
            await self._act_on(self._enter_guard.release())

    async def _act_on(self, admitted: Iterable[events.Event]) -> None:
        for event in admitted:
            if isinstance(event, events.Key):
                event = keypad.as_main_keyboard(event)
            await ordering.wait_for_turn(self, event)
            if not ordering.is_aimed_at_a_removed_widget(self, event):
                await super().on_event(event)

    def on_unmount(self) -> None:
        self._has_quit = True
        self._background.shutdown(cancel_futures=True)
        self.store.close()

    def on_mount(self) -> None:
        if callable(self._opening):
            self._open_first(self._opening)
        elif self._opening:
            self.push_screen(self.quiz_screen(*self._opening))
        elif self._welcomes and self._is_first_opening():
            self.push_screen(routes.WelcomeScreen())
        else:
            self.go_back()
        self.store.on_damage = lambda: self.call_later(self._offer_restore)
        if self.store.damage:
            self.push_screen(routes.RestoreScreen())
        self._guard_size(fits(self.size))

    def _open_first(self, make: Callable[[], Screen[None]]) -> None:
        """Open the first screen. If the progress file stops it, go home, which says why."""
        try:
            self.push_screen(make())
        except StoreError:
            self.go_back()

    def _is_first_opening(self) -> bool:
        from srmtutor.study.store.ledger import count_stored_attempts

        with self.ignoring_the_store():
            is_unsaid = load_preferences(self.store).is_new is None
            return is_unsaid and not count_stored_attempts(self.store)
        return False

    def _offer_restore(self) -> None:
        """Open the offer to restore, beneath any warning that the terminal is too small."""
        self._guard_size(large_enough=True)
        if not isinstance(self.screen, routes.RestoreScreen):
            self.push_screen(routes.RestoreScreen())
        self._guard_size(fits(self.size))

    def on_resize(self, event: events.Resize) -> None:
        if len(self.screen_stack) > 1:
            self._guard_size(fits(event.size))

    def on_ready(self) -> None:
        self.set_timer(0.1, collector.resume_after_launch)
        self.set_timer(0.1, lambda: self.run_worker(self._import_ahead()))

    async def _import_ahead(self) -> None:
        """Import what will soon be needed, while the learner reads the first screen.

        Each module takes its turn in the background, behind whatever a screen is waiting for.
        """
        screens = (f"srmtutor.tui.{module}" for module in routes.MODULES.values())
        for module in (*_SLOW_TO_IMPORT, *screens):
            if module not in sys.modules:
                await self.in_background(partial(importlib.import_module, module))
        collector.pass_over_what_is_loaded()

    def quiz(self, activities: Iterable[Recipe | Activity], rules: Rules) -> Quiz:
        return Quiz(self.bank, activities, rules, self.logbook)

    def quiz_screen(
        self, activities: Iterable[Recipe | Activity], rules: Rules
    ) -> "routes.QuestionScreen":
        return routes.QuestionScreen(self.quiz(activities, rules))

    def drill_screen(self, name: str) -> "routes.DrillScreen":
        """Make the screen that drills a topic, unit, skill, template or fact."""
        return routes.DrillScreen([name], Rules(), new_seed())

    def go_back(self) -> None:
        """Go to the screen underneath, or else home."""
        if len(self.screen_stack) > 2:
            self.pop_screen()
            return

        if len(self.screen_stack) == 2:
            self.switch_screen(routes.HomeScreen())
        else:
            self.push_screen(routes.HomeScreen())

    def action_copy_or_quit(self) -> None:
        """Copy the text that is selected, or quit if there is none."""
        box = self._box_in_focus()
        selected = self.screen.get_selected_text() or (box and box.selected_text)
        if not selected:
            self.exit()
            return
        self.copy_to_clipboard(selected)
        self.screen.clear_selection()
        if isinstance(box, Input):
            box.action_end()
        elif box:
            box.move_cursor(box.cursor_location)
        self.notify("Sent to your terminal's clipboard. Ctrl+C again quits.")

    def action_find(self) -> None:
        """Open Find, if the page offers it. A box whose text is selected keeps the key, to cut."""
        box = self._box_in_focus()
        if box and box.selected_text:
            box.action_cut()
        elif getattr(self.screen, "offers_find", False):
            self.push_screen(routes.FindScreen())

    def _box_in_focus(self) -> "Input | TextArea | None":
        from textual.widgets import TextArea  # It is slow to import, and only a note uses one.

        return self.focused if isinstance(self.focused, Input | TextArea) else None

    def action_switch_theme(self) -> None:
        self.theme = LIGHT.name if self.current_theme.dark else DARK
        with self.reporting("The theme will not be remembered"):
            change_preferences(self.store, self.now(), theme=self.theme)

    def _guard_size(self, large_enough: bool) -> None:
        warned = isinstance(self.screen, TooSmallScreen)
        if warned and large_enough:
            self.pop_screen()
        elif not warned and not large_enough:
            self.push_screen(TooSmallScreen())
