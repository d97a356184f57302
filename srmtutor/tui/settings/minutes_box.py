"""A box for the minutes of study a day."""

import re

from srmtutor import TutorError
from srmtutor.study.store.preferences import FEWEST_MINUTES, MOST_MINUTES
from srmtutor.tui.widgets.boxes import TextBox


class MinutesBox(TextBox):
    def __init__(self, before: int) -> None:
        super().__init__()
        self._before = before

    def on_mount(self) -> None:
        self.insert_text_at_cursor(str(self._before))
        self.select_on_focus = True

    def read(self) -> int:
        """Give the minutes. Anything but a whole number in their range raises a TutorError."""
        found = re.fullmatch(r"(\d{1,6})\s*(m|mins?|minutes)?", self.value.strip())
        if found and FEWEST_MINUTES <= int(found[1]) <= MOST_MINUTES:
            return int(found[1])
        raise TutorError(
            f"Minutes a day must be a whole number from {FEWEST_MINUTES} to {MOST_MINUTES}."
        )
