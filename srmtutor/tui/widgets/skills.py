"""The skills by unit, under a box that filters them. No skill file is opened."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.study.practice.scope import exam_scope
from srmtutor.tui.widgets.boxes import TextBox
from srmtutor.tui.widgets.menu import Menu, is_wanted

# More than a screen holds. The others follow the first paint, which they would hold up.
_ROWS_AT_FIRST = 80


@dataclass(frozen=True)
class Row:
    """One skill, or a unit, a topic or a set with the skills that choosing it stands for."""

    id: str
    title: str
    kind: Literal["skill", "unit", "topic", "set"]
    entries: tuple[Entry, ...]


def _rows(bank: Bank, typed: str) -> Iterator[Row]:
    """List the skills by unit. Among matches skills come first, so Enter opens the one sought."""
    if typed.strip():
        rows = (*map(_skill_row, bank.entries.values()), *_group_rows(bank))
        yield from (row for row in rows if is_wanted(typed, row.title, row.id))
        return
    for row in _group_rows(bank):
        yield row
        if row.kind == "unit":
            yield from map(_skill_row, bank.skills_under(row.id))


def _skill_row(entry: Entry) -> Row:
    return Row(entry.id, entry.title, "skill", (entry,))


def _group_rows(bank: Bank) -> Iterator[Row]:
    """List the sets, the units and then the topics. Only a set asks for what is not on the exam."""
    for each in bank.syllabus.sets:
        if entries := tuple(bank.skills_under(each.id)):
            yield Row(each.id, each.title, "set", entries)
    for unit in bank.units:
        yield Row(unit.id, unit.title, "unit", _on_the_exam(bank, unit.id))
    for topic in bank.topics:
        yield Row(topic.id, topic.title, "topic", _on_the_exam(bank, topic.id))


def _on_the_exam(bank: Bank, group: str) -> tuple[Entry, ...]:
    return tuple(bank.entries[name] for name in exam_scope(bank.skills_under(group)).skills)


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
        self._bank = bank
        self._ticked = ticked
        self._rests = rests
        self._marks: Mapping[str, str] = {}
        self._legend = ""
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

    def show_marks(self, marks: Mapping[str, str], legend: str) -> None:
        """Show a mark beside each skill, with the legend that explains them."""
        if marks != self._marks:
            position = self._menu.highlighted
            self._marks = marks
            self._legend = legend if marks else ""
            self._label_the_foot()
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
        self._rows = list(islice(_rows(self._bank, typed), most))
        self._menu.set_options(Option(self._prompt(row)) for row in self._rows)
        self._menu.highlighted = 0 if self._rows and (typed or not self._rests) else None
        self._label_the_foot()
        self.post_message(self.Moved())

    def _label_the_foot(self) -> None:
        self.border_subtitle = self._legend if self._rows else "No skill matches"

    def _prompt(self, row: Row) -> Content:
        tick = "" if self._ticked is None else _tick_box(row, self._ticked)
        if row.kind != "skill":
            count = f" ({len(row.entries)})"
            title = f"Topic: {row.title}" if row.kind == "topic" else row.title
            return Content.assemble((tick + title, "bold"), count)
        title = f"{row.title} (outside the exam)" if row.entries[0].outside else row.title
        return Content(f"{self._marks.get(row.id, ' ')} {tick}{title}")


def _tick_box(row: Row, ticked: set[str]) -> str:
    """Draw the box that says whether none, all or some of a row's skills are ticked."""
    skills = {entry.id for entry in row.entries}
    if skills.isdisjoint(ticked):
        return "[ ] "
    return "[x] " if skills <= ticked else "[-] "
