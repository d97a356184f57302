"""A box for the exam date, which says how it reads what is typed."""

from contextlib import suppress
from datetime import date

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from srmtutor import TutorError
from srmtutor.model.blocks import Text
from srmtutor.tui.settings.dates import read_date, spelled
from srmtutor.tui.widgets.blocks import BlocksView
from srmtutor.tui.widgets.boxes import TextBox


class DateBox(VerticalGroup):
    def __init__(self, before: date | None, today: date) -> None:
        super().__init__()
        self.box = TextBox("such as 14 May, or empty")
        self._reading = BlocksView(id="date-read", classes="quiet")
        self._before = before
        self._today = today

    def compose(self) -> ComposeResult:
        yield self.box
        yield self._reading

    def on_mount(self) -> None:
        self.box.insert_text_at_cursor(spelled(self._before) if self._before else "")
        self.box.select_on_focus = True

    def read(self) -> date | None:
        """Give the date, or None for an empty box. Anything else raises a TutorError."""
        text = self.box.value.strip()
        return read_date(text, self._today) if text else None

    def on_input_changed(self) -> None:
        self._reading.show(())
        with suppress(TutorError):
            if day := self.read():
                self._reading.show((Text(f"Read as {day:%A} {spelled(day)}"),))
