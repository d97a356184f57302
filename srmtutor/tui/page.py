"""What every screen shares: its keys, their list, and the reference pages."""

from dataclasses import replace
from typing import cast

from textual.actions import parse
from textual.binding import Binding, BindingType
from textual.screen import Screen

from srmtutor.model.problem import LETTERS
from srmtutor.tui import routes
from srmtutor.tui.app import Tutor
from srmtutor.tui.widgets.bars import KeyBar
from srmtutor.tui.widgets.blocks import Pane

HELP = Binding("f1,question_mark", "help", "Help", key_display="f1", tooltip="List the keys (or ?)")
BACK = Binding("escape", "back", "Back")
LESSON = Binding("f6", "lesson", "Lesson", tooltip="Read this skill's lesson")
REFERENCE = (
    Binding("f2", "formulas", "Formulas", tooltip="Open the formula sheet"),
    Binding("f3", "table(0)", "Normal table"),
    Binding("f4", "table(1)", "t table"),
    Binding("f5", "table(2)", "χ² table"),
)
SCROLLING = (
    Binding("up", "move(-1, 0)", "Move up", show=False),
    Binding("down", "move(1, 0)", "Move down", show=False),
    Binding("pageup", "move(0, -1)", "Scroll up a page", show=False),
    Binding("pagedown", "move(0, 1)", "Scroll down a page", show=False),
)


def in_order(*bindings: Binding) -> list[BindingType]:
    """Each of these keys has had its whole effect before the next one, however fast, is read."""
    return [replace(each, priority=True) for each in bindings]


def letter_keys(action: str) -> list[Binding]:
    """A to E, in either case, run the action with their position."""
    return [
        Binding(f"{letter},{letter.lower()}", f"{action}({position})", show=False)
        for position, letter in enumerate(LETTERS)
    ]


class Page(Screen[None]):
    """A screen lists all its keys in its own BINDINGS, in the order that its KeyBar shows them.

    ADVICE is added to its help. A page that IS_REFERENCE gives way to the next one opened.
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

    def usable_keys(self) -> list[Binding]:
        bindings = (each for each in self.BINDINGS if isinstance(each, Binding))
        return [each for each in bindings if self.check_action(*parse(each.action)[1:])]

    def key_bar(self) -> KeyBar:
        return KeyBar(self.usable_keys)

    def refresh_keys(self) -> None:
        self.query(KeyBar).refresh(layout=True)

    def open(self, page: "Page") -> None:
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

        moves = bool(self.query("Pane, OptionList"))
        self.app.push_screen(routes.HelpScreen(self.usable_keys(), self.ADVICE, moves=moves))

    def action_formulas(self) -> None:

        self.open(routes.FormulasScreen(self.skill))

    def action_table(self, position: int) -> None:

        self.open(routes.TablesScreen(position, self.skill))

    def action_lesson(self) -> None:

        if self.skill:
            self.open(routes.LessonScreen(self.skill))
