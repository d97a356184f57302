"""The exam date, the minutes a day, how to answer, and the theme."""

import re
from datetime import date

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from srmtutor import TutorError
from srmtutor.model.blocks import Text
from srmtutor.study.store.preferences import (
    FEWEST_MINUTES,
    MOST_MINUTES,
    Preferences,
    save_preferences,
)
from srmtutor.tui.app import DARK, LIGHT
from srmtutor.tui.page import HELP, Page, in_order
from srmtutor.tui.settings.dates import read_date, spelled
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Note
from srmtutor.tui.widgets.boxes import TextBox
from srmtutor.tui.widgets.menu import Setting

_THEMES = (DARK, LIGHT.name)


class SettingsScreen(Page):
    AUTO_FOCUS = "TextBox"
    BINDINGS = in_order(
        Binding("enter", "save", "Save"),
        Binding("tab", "app.focus_next", "Next setting"),
        HELP,
        Binding("escape", "back", "Cancel"),
    )
    ADVICE = ("The exam date and the minutes a day set the pace of Today. The date may be empty.",)

    def __init__(self, before: Preferences) -> None:
        super().__init__()
        self._date, self._minutes = TextBox("such as 14 May, or empty"), TextBox()
        self._answers = Setting(["Typed", "Five choices, as in the exam"], before.choices)
        self._theme = Setting(["Dark", "Light"], not self.app.current_theme.dark)
        self._reading = BlocksView(id="date-read", classes="quiet")
        self._fault = Note()
        self._before = before
        self._refused = ("", "")

    def compose(self) -> ComposeResult:
        yield TitleBar("Settings")
        with Vertical(classes="padded"):
            yield Horizontal(Static("Exam date", classes="heading"), self._date)
            yield self._reading
            yield Horizontal(Static("Minutes a day", classes="heading"), self._minutes)
            yield Horizontal(Static("Answers", classes="heading"), self._answers)
            yield Horizontal(Static("Theme", classes="heading"), self._theme)
            yield self._fault
        yield self.key_bar()

    def on_mount(self) -> None:
        exam = self._before.exam_date
        self._date.insert_text_at_cursor(spelled(exam) if exam else "")
        self._minutes.insert_text_at_cursor(str(self._before.minutes_a_day))
        self._date.select_on_focus = self._minutes.select_on_focus = True

    def on_input_changed(self) -> None:
        if (self._date.value, self._minutes.value) != self._refused:
            self._fault.clear()
        try:
            exam = self._exam_date()
        except TutorError:
            exam = None
        self._reading.show((Text(f"Read as {exam:%A} {spelled(exam)}"),) if exam else ())

    def action_save(self) -> None:
        theme = _THEMES[self._theme.highlighted or 0]
        choices = bool(self._answers.highlighted)
        try:
            preferences = Preferences(self._exam_date(), self._minutes_a_day(), theme, choices)
            save_preferences(self.tutor.store, preferences, self.tutor.now())
        except TutorError as error:
            self._refused = (self._date.value, self._minutes.value)
            self._fault.warn(str(error))
        else:
            self.app.theme = theme
            self.action_back()

    def _exam_date(self) -> date | None:
        text = self._date.value.strip()
        return read_date(text, self.tutor.now().date()) if text else None

    def _minutes_a_day(self) -> int:
        if found := re.fullmatch(r"(\d{1,6})\s*(m|mins?|minutes)?", self._minutes.value.strip()):
            return int(found[1])
        raise TutorError(
            f"Minutes a day must be a whole number from {FEWEST_MINUTES} to {MOST_MINUTES}."
        )
