"""The app: its bank, its themes, and the way from one screen to another."""

import asyncio
import gc
import importlib
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

import msgspec
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.screen import Screen
from textual.theme import Theme
from textual.widget import Widget

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.model.problem import Problem
from srmtutor.model.recipe import Recipe
from srmtutor.problems.names import Target, items_of
from srmtutor.study.practice.quiz import Answer, Practice, Quiz, Rules
from srmtutor.study.records import zoned
from srmtutor.study.seeds import new_seed
from srmtutor.study.store.connection import Store, StoreError
from srmtutor.study.store.edits import edited
from srmtutor.study.store.preferences import Preferences, load_preferences, save_preferences
from srmtutor.tui import routes
from srmtutor.tui.too_small import TooSmallScreen, fits

WIDE = 140
_LONGEST_WAIT = 3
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


class Tutor(App[None]):
    """Opens at home, or on what `opening` gives: a screen, or a quiz's recipes and rules.

    Other screens are imported when first opened, so that the first question waits for none.
    """

    TITLE = "srmtutor"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(WIDE, "-wide")]
    BINDINGS = [Binding("ctrl+l", "switch_theme", "Switch between light and dark", show=False)]

    def __init__(
        self,
        bank: Bank,
        opening: tuple[Iterable[Recipe], Rules] | Callable[[], Screen[None]] | None = None,
        clock: Callable[[], datetime] = datetime.now,
    ) -> None:
        super().__init__()
        self.register_theme(LIGHT)
        self.bank = bank
        self.ans: float | None = None
        self._opening, self._clock = opening, clock
        self.store = Store()
        if self.preferences().theme == LIGHT.name:
            self.theme = LIGHT.name

    def now(self) -> datetime:
        """The learner's local time, with its zone."""
        return zoned(self._clock())

    def preferences(self) -> Preferences:
        with self.ignoring_the_store():
            if self.store.exists():
                return load_preferences(self.store)
        return Preferences()

    def barred(self) -> Collection[str]:
        """The templates and facts that are suspended."""
        with self.ignoring_the_store():
            if self.store.exists():
                return edited(self.store, "suspension")
        return ()

    def is_suspended(self, problem: Problem) -> bool:
        return not set(self.barred()).isdisjoint(items_of(problem.recipe))

    @contextmanager
    def reporting(self, heading: str) -> Iterator[None]:
        """A TutorError ends the block, and is shown on a page of its own."""
        try:
            yield
        except TutorError as error:
            self.push_screen(routes.NoticeScreen(heading, str(error)))

    @contextmanager
    def ignoring_the_store(self, say: Callable[[str], object] = str) -> Iterator[None]:
        """For reading only: the app goes on without its file, and says so at the next save."""
        try:
            yield
        except StoreError as error:
            say(str(error))

    async def on_event(self, event: events.Event) -> None:
        """Input waits for a screen that is still opening, and a key such as Enter waits until the
        box in focus has taken in the keys before it."""
        if isinstance(event, events.InputEvent) and not event.is_forwarded:
            if isinstance(event, events.Key) and not event.is_printable and self.focused:
                await _caught_up(self.focused)
            while not self.screen.is_mounted and await _caught_up(self.screen):
                pass
        await super().on_event(event)

    def on_unmount(self) -> None:
        self.store.close()

    def on_mount(self) -> None:
        if callable(self._opening):
            self.push_screen(self._opening())
        elif self._opening:
            self.push_screen(self.quiz_screen(*self._opening))
        else:
            self.go_back()
        self._guard_size(fits(self.size))

    def on_resize(self, event: events.Resize) -> None:
        if len(self.screen_stack) > 1:
            self._guard_size(fits(event.size))

    def on_ready(self) -> None:
        self.set_timer(0.1, gc.enable)
        self.set_timer(0.1, lambda: self.run_worker(_load_for_verdicts, thread=True))

    def quiz(self, recipes: Iterable[Recipe], rules: Rules) -> Quiz:
        if rules.choices is None:
            rules = replace(rules, choices=self.preferences().choices)
        return Quiz(self.bank, recipes, rules, self.save, barred=self.barred)

    def quiz_screen(self, recipes: Iterable[Recipe], rules: Rules) -> "routes.QuestionScreen":
        return routes.QuestionScreen(self.quiz(recipes, rules))

    def practice_screen(self, targets: Sequence[Target], rules: Rules) -> "routes.QuestionScreen":
        return self.quiz_screen(Practice(self.bank, targets, new_seed()), rules)

    def save(self, answer: Answer) -> str:
        """Every final answer of every quiz comes here, before its verdict is shown."""
        from srmtutor.study.store.history import record_answer

        if answer.verdict.read:
            self.ans = answer.verdict.read[-1]
        return record_answer(
            self.store,
            answer.problem,
            answer.text,
            answer.verdict,
            self.now(),
            seconds=answer.seconds,
            hinted=answer.hinted,
            guided=answer.guided,
            guessed=answer.guessed,
        ).id

    def go_back(self) -> None:
        """To the screen underneath, or else home."""
        if len(self.screen_stack) > 2:
            self.pop_screen()
            return

        if len(self.screen_stack) == 2:
            self.switch_screen(routes.HomeScreen())
        else:
            self.push_screen(routes.HomeScreen())

    def action_switch_theme(self) -> None:
        self.theme = LIGHT.name if self.current_theme.dark else DARK
        with self.reporting("The theme will not be remembered"):
            chosen = msgspec.structs.replace(load_preferences(self.store), theme=self.theme)
            save_preferences(self.store, chosen, self.now())

    def _guard_size(self, large_enough: bool) -> None:
        warned = isinstance(self.screen, TooSmallScreen)
        if warned and large_enough:
            self.pop_screen()
        elif not warned and not large_enough:
            self.push_screen(TooSmallScreen())


async def _caught_up(widget: Widget) -> bool:
    """Wait until it has handled its messages so far. False if it has closed or is stuck."""
    done = asyncio.get_running_loop().create_future()
    if widget.call_later(done.set_result, None):
        await asyncio.wait([done], timeout=_LONGEST_WAIT)
    return done.done()


def _load_for_verdicts() -> None:
    for module in ("srmtutor.study.store.history", "fsrs", "srmtutor.render.terminal.math"):
        importlib.import_module(module)
    # All this stays loaded, and a collection that went through it would hold up a verdict.
    gc.freeze()
