"""The screen on which the learner changes their preferences."""

import re

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from srmtutor import TutorError
from srmtutor.study.store.preferences import (
    LOWEST_TARGET,
    Preferences,
    save_preferences,
)
from srmtutor.tui.app import DARK, LIGHT
from srmtutor.tui.page import HELP, Page, in_order
from srmtutor.tui.settings.date_box import DateBox
from srmtutor.tui.settings.minutes_box import MinutesBox
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import Note
from srmtutor.tui.widgets.boxes import TextBox
from srmtutor.tui.widgets.menu import Setting

_THEMES = (DARK, LIGHT.name)


class SettingsScreen(Page):
    """Shows the preferences as a form, and saves all of them or none."""

    AUTO_FOCUS = "TextBox"
    BINDINGS = in_order(
        Binding("enter", "save", "Save"),
        Binding("tab", "app.focus_next", "Next setting"),
        HELP,
        Binding("escape", "back", "Cancel"),
    )
    ADVICE = (
        "The exam date and the minutes a day set the pace of Today. The date may be empty.",
        "The target is a score of your own choosing, which Progress compares yours with.",
        "Someone new to the material is taught a unit at a time, and is not assumed to know any.",
    )

    def __init__(self, before: Preferences) -> None:
        super().__init__()
        self._date = DateBox(before.exam_date, self.tutor.now().date())
        self._minutes = MinutesBox(before.minutes_a_day)
        self._answers = Setting(
            ["Typed", "Five choices, as in the exam"], 1 if before.choices else 0
        )
        self._theme = Setting(["Dark", "Light"], 0 if self.app.current_theme.dark else 1)
        self._target = TextBox("such as 75%, or empty")
        self._background = Setting(
            ["Studied it before", "New to the material"], 1 if before.is_new else 0
        )
        self._fault = Note()
        self._before = before
        self._refused: list[str] = []

    def compose(self) -> ComposeResult:
        rows = {
            "Exam date": self._date,
            "Minutes a day": self._minutes,
            "Answers": self._answers,
            "Theme": self._theme,
            "Target score": self._target,
            "Starting point": self._background,
        }
        yield TitleBar("Settings")
        with Vertical(classes="padded"):
            for heading, control in rows.items():
                yield Horizontal(Static(heading, classes="heading"), control)
            yield self._fault
        yield self.key_bar()

    def on_mount(self) -> None:
        target = self._before.target
        self._target.insert_text_at_cursor(f"{target}%" if target else "")
        self._target.select_on_focus = True

    def on_input_changed(self) -> None:
        if self._typed() != self._refused:
            self._fault.clear()

    def action_save(self) -> None:
        theme = _THEMES[self._theme.highlighted or 0]
        try:
            preferences = Preferences(
                exam_date=self._date.read(),
                minutes_a_day=self._minutes.read(),
                theme=theme,
                choices=self._answers.highlighted == 1,
                is_new=self._is_new(),
                target=self._target_percent(),
            )
            save_preferences(self.tutor.store, preferences, self.tutor.now())
        except TutorError as error:
            self._refused = self._typed()
            self._fault.warn(str(error))
        else:
            self.app.theme = theme
            self.action_back()

    def _typed(self) -> list[str]:
        return [box.value for box in self.query(TextBox)]

    def _is_new(self) -> bool | None:
        """Give the starting point. It stays unsaid if the learner has never touched it."""
        is_new = self._background.highlighted == 1
        return self._before.is_new if is_new == bool(self._before.is_new) else is_new

    def _target_percent(self) -> int | None:
        text = self._target.value.strip()
        if not text:
            return None
        if found := re.fullmatch(r"(\d{1,6})\s*(%|percent)?", text):
            return int(found[1])
        raise TutorError(f"A target must be a whole percent from {LOWEST_TARGET}% to 100%.")
