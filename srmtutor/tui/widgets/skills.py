"""The sets, topics and skills, under a box that filters them. No skill file is opened."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.tui.widgets.boxes import TextBox
from srmtutor.tui.widgets.menu import Menu

# More than a screen holds. The others follow the first paint, which they would hold up.
_ROWS_AT_FIRST = 80


@dataclass(frozen=True)
class Row:
    """One skill, or a topic or a set with its skills."""

    title: str
    entries: tuple[Entry, ...]
    is_group: bool


def is_wanted(typed: str, *texts: str) -> bool:
    """Whether every word typed is in the texts. `r2` finds R²."""
    among = " ".join(_words(" ".join(texts)))
    return all(word in among for word in _words(typed))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold())


def _rows(bank: Bank, typed: str) -> Iterator[Row]:
    """List the matching rows, skills before topics, so that Enter opens the one sought."""
    groups = [(each.id, each.title) for each in bank.syllabus.sets]
    groups += [(each.id, each.title) for each in bank.topics]
    if typed.strip():
        found = (each for each in bank.entries.values() if is_wanted(typed, each.title, each.id))
        yield from (Row(entry.title, (entry,), False) for entry in found)
    for name, title in groups:
        entries = tuple(bank.skills_under(name))
        if entries and is_wanted(typed, title, name):
            yield Row(title, entries, True)
            if not typed.strip():
                yield from (Row(e.title, (e,), False) for e in entries if e.topic.id == name)


class SkillPicker(Vertical):
    """A list of skills that typing filters while the arrows move.

    With `ticked`, choosing a row ticks or clears it.
    If it `rests`, no row is highlighted until the learner types or moves down.
    """

    BINDINGS = [
        Binding("up", "move('cursor_up')"),
        Binding("down", "move('cursor_down')"),
        Binding("pageup", "move('page_up')"),
        Binding("pagedown", "move('page_down')"),
    ]

    class Chosen(Message):
        pass

    class Moved(Message):
        pass

    def __init__(self, bank: Bank, ticked: set[str] | None = None, *, rests: bool = False) -> None:
        super().__init__(classes="framed")
        self.border_title = "Skills"
        self.filter = TextBox("Type to filter")
        self._bank, self._ticked, self._rests = bank, ticked, rests
        self._mastery: Mapping[str, float] = {}
        self._rows: list[Row] = []
        self._menu = Menu()
        self._menu.can_focus = False

    @property
    def row(self) -> Row | None:
        position = self._menu.highlighted
        return None if position is None else self._rows[position]

    def compose(self) -> ComposeResult:
        yield self.filter
        yield self._menu

    def on_mount(self) -> None:
        self._list("", most=_ROWS_AT_FIRST)
        self.set_timer(0.1, self._list_the_rest)

    def on_click(self) -> None:
        self.filter.focus()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value == " " and self._ticked is not None:
            with self.filter.prevent(Input.Changed):
                self.filter.clear()
            self.choose()
        else:
            self._list(event.value)

    def on_input_submitted(self) -> None:
        self.choose()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.choose()

    def on_option_list_option_highlighted(self) -> None:
        self.post_message(self.Moved())

    async def action_move(self, action: str) -> None:
        if self._rests and action == "cursor_up" and not self._menu.highlighted:
            self.rest()
        else:
            await self._menu.run_action(action)

    def rest(self) -> None:
        self.filter.clear()
        self._menu.highlighted = None
        self._menu.scroll_home(animate=False)
        self.post_message(self.Moved())

    def show_mastery(self, mastery: Mapping[str, float]) -> None:
        """Show the mastery, from 0 to 1, of each skill that has been tried."""
        if mastery != self._mastery:
            self._mastery, position = mastery, self._menu.highlighted
            self.border_title = "Skills, with your mastery" if mastery else "Skills"
            self._menu.set_options(Option(self._prompt(row)) for row in self._rows)
            self._menu.highlighted = position

    def choose(self) -> None:
        if self.row and self._ticked is not None:
            names = {entry.id for entry in self.row.entries}
            if names <= self._ticked:
                self._ticked -= names
            else:
                self._ticked |= names
            for position, row in enumerate(self._rows):
                self._menu.replace_option_prompt_at_index(position, self._prompt(row))
        self.post_message(self.Chosen())

    def _list_the_rest(self) -> None:
        rest = list(_rows(self._bank, self.filter.value))[len(self._rows) :]
        self._rows += rest
        self._menu.add_options(Option(self._prompt(row)) for row in rest)

    def _list(self, typed: str, most: int | None = None) -> None:
        self._rows = list(_rows(self._bank, typed))[:most]
        self._menu.set_options(Option(self._prompt(row)) for row in self._rows)
        self._menu.highlighted = 0 if self._rows and (typed or not self._rests) else None
        self.border_subtitle = "" if self._rows else "No skill matches"
        self.post_message(self.Moved())

    def _prompt(self, row: Row) -> Content:
        tick = ""
        if self._ticked is not None:
            marks = {entry.id in self._ticked for entry in row.entries}
            tick = "[-] " if len(marks) == 2 else "[x] " if True in marks else "[ ] "
        if row.is_group:
            return Content.assemble((tick + row.title, "bold"), f" ({len(row.entries)})")
        entry, margin = row.entries[0], "  "
        if self._mastery:
            known = self._mastery.get(entry.id)
            margin = "     " if known is None else f"{known:>4.0%} "
        title = f"{row.title} (outside the exam)" if entry.outside else row.title
        return Content(margin + tick + title)
