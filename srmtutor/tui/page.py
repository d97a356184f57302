"""What every screen shares: its keys, its menu of actions, and the reference pages."""

from dataclasses import replace
from typing import cast

from textual.actions import parse
from textual.binding import Binding, BindingType

from srmtutor.model.problem import LETTERS
from srmtutor.tui import routes
from srmtutor.tui.app import Tutor
from srmtutor.tui.widgets.bars import KeyBar
from srmtutor.tui.widgets.blocks import Pane
from srmtutor.tui.workarounds.widgets import MendedScreen

HELP = Binding("question_mark,f1", "help", "All actions", key_display="?")
BACK = Binding("escape", "back", "Back")
FIND = Binding(
    "ctrl+x", "app.find", "Find", tooltip="Find a lesson, term, formula, fact or problem"
)
LESSON = Binding("f6", "lesson", "Lesson", tooltip="Read this skill's lesson")
REFERENCE = (
    Binding("f2", "formulas", "Formulas", show=False, tooltip="Open the formula sheet"),
    Binding("f3", "table(0)", "Normal table", show=False),
    Binding("f4", "table(1)", "t table", show=False),
    Binding("f5", "table(2)", "χ² table", show=False),
)
SCROLLING = (
    Binding("up", "move(-1, 0)", show=False),
    Binding("down", "move(1, 0)", show=False),
    Binding("pageup", "move(0, -1)", show=False),
    Binding("pagedown", "move(0, 1)", show=False),
)


def in_order(*bindings: Binding) -> list[BindingType]:
    """Make each of these keys have its whole effect before the next one, however fast, is read."""
    return [replace(each, priority=True) for each in bindings]


def letter_keys(action: str) -> list[Binding]:
    """Bind A to E, in either case, to an action that takes the letter's position."""
    return [
        Binding(f"{letter},{letter.lower()}", f"{action}({position})", show=False)
        for position, letter in enumerate(LETTERS)
    ]


class Page(MendedScreen):
    """A screen of the app, which lists all its keys in its own BINDINGS.

    Each usable one that has a description is in the menu of actions. Those that `show` are also at
    the foot, as many as fit, so the ones that matter most come first. ADVICE is the menu's help. A
    page that IS_REFERENCE gives way to the next one opened. While a page `is_closed_book`,
    neither it nor one that lies over it offers Find or the formula sheet.
    """

    ADVICE: tuple[str, ...] = ()
    IS_REFERENCE = False

    @property
    def tutor(self) -> Tutor:
        return cast(Tutor, self.app)

    @property
    def skill(self) -> str | None:
        """The id of the skill that the screen is about, if there is one."""
        return None

    @property
    def is_closed_book(self) -> bool:
        return False

    @property
    def may_look_up(self) -> bool:
        pages = (each for each in self.app.screen_stack if isinstance(each, Page))
        return not any(each.is_closed_book for each in pages)

    @property
    def offers_find(self) -> bool:
        return self.may_look_up

    def usable_keys(self) -> list[Binding]:
        bindings = (each for each in self.BINDINGS if isinstance(each, Binding))
        usable = [each for each in bindings if self.check_action(*parse(each.action)[1:])]
        return [*usable, FIND] if self.offers_find else usable

    def keyless_actions(self) -> dict[str, str]:
        """Give the menu's further actions, which have no key, by their descriptions."""
        return {}

    def key_bar(self) -> KeyBar:
        return KeyBar(self.usable_keys)

    def refresh_keys(self) -> None:
        self.query(KeyBar).refresh()

    def open(self, page: "Page") -> None:
        """Put a page over this one, or in its place if this is a reference page."""
        if self.IS_REFERENCE:
            self.app.switch_screen(page)
        else:
            self.app.push_screen(page)

    def action_back(self) -> None:
        if self.is_active:
            self.tutor.go_back()

    def action_move(self, lines: int, pages: int) -> None:
        self.query_one(Pane).move(lines, pages)

    def action_help(self) -> None:
        if self.is_active:
            self.app.push_screen(routes.ActionMenu())

    def action_advice(self) -> None:
        self.app.push_screen(routes.AdviceScreen(self.ADVICE))

    async def action_formulas(self) -> None:
        self.open(routes.FormulasScreen(self.skill))

    async def action_table(self, position: int) -> None:
        self.open(routes.TablesScreen(position, self.skill))

    async def action_lesson(self) -> None:
        if self.skill:
            self.open(routes.LessonSummaryScreen(self.skill))
