"""What the screens for a learner's own data share: slow work, and saying why it failed."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from srmtutor import TutorError
from srmtutor.tui.page import Page
from srmtutor.tui.widgets.blocks import Note

PLACE = "Lab › Your own data"

Result = TypeVar("Result")


class FitPage(Page):
    """A page with a Note, which tells of work in progress and of its faults."""

    def work(self, doing: str, slow: Callable[[], Result], then: Callable[[Result], None]) -> None:
        """Run `slow` in a thread and pass its result to `then`, unless later work replaces it."""
        note = self.query_one(Note)

        async def run() -> None:
            try:
                result = await asyncio.to_thread(slow)
            except TutorError as error:
                note.warn(str(error))
                self.failed()
            else:
                note.clear()
                then(result)

        note.say("busy", doing)
        self.run_worker(run(), exclusive=True)

    def failed(self) -> None:
        """Put back whatever assumed that the work would succeed."""
