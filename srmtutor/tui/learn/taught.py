"""A lesson that a sitting puts before the learner."""

import sys
from collections.abc import Callable
from dataclasses import replace

from textual.binding import Binding

from srmtutor.course.outline import lesson_minutes
from srmtutor.study.practice.activities import Teach
from srmtutor.study.reading.bookmarks import lessons_to_read
from srmtutor.study.reading.reader import Reader
from srmtutor.study.reading.taught import is_taught, record_going_on
from srmtutor.tui import routes
from srmtutor.tui.learn import lesson_keys
from srmtutor.tui.learn.lesson import LessonScreen
from srmtutor.tui.page import BACK, in_order
from srmtutor.tui.paneled import PANEL_KEYS
from srmtutor.tui.problem.sitting import LessonEnding

_KNOWN = Binding("ctrl+k", "test_out", "I know this", tooltip="I know this: test out of it")
_SKIP = Binding("ctrl+n", "finish_early", "Skip", tooltip="Skip the rest, and go to its questions")
_LEAVE = replace(BACK, description="Leave", tooltip="End the sitting. Your place is kept")
_KEYS = [each for each in lesson_keys.KEYS if isinstance(each, Binding)]


class TaughtLessonScreen(LessonScreen):
    """Shows a lesson, or opens it at its summary, and tells `then` how it ended.

    Going on records one reading, even if pages were skipped, so that the lesson is not set again.
    The unit's opening or closing may come with it, and records nothing.
    Leaving part of the way through records only the time, and the next sitting resumes there.
    """

    BINDINGS = [
        *(each for each in _KEYS if each.key == "enter"),
        *in_order(_KNOWN, _SKIP, PANEL_KEYS[0], _LEAVE),
        *(each for each in _KEYS if each.key not in ("enter", _SKIP.key, _LEAVE.key)),
    ]

    def __init__(self, activity: Teach, then: Callable[[LessonEnding], None]) -> None:
        first, *self._to_come = lessons_to_read(self.tutor.logbook, self.tutor.bank, activity)
        super().__init__(first, page=sys.maxsize if activity.summary_only else None)
        self._activity = activity
        self._then = then
        self._opened_at = self.tutor.now()
        self._is_new = not self._is_taught()
        self._is_being_tested = False
        self._is_recorded = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "test_out":
            return self._is_new and not self._is_recorded
        return super().check_action(action, parameters)

    def on_screen_resume(self) -> None:
        """Go on without the lesson, if the learner comes back having tested out of it."""
        if self._is_being_tested and self.is_active:
            self._is_being_tested = False
            if self._is_taught():
                self._end("known")

    def action_test_out(self) -> None:
        if self.is_active:
            self._is_being_tested = True
            self.open(routes.TestingOutScreen([self.tutor.bank.entries[self._activity.skill]]))

    def action_back(self) -> None:
        """Leave the sitting. A lesson whose pages were turned to the end counts as read."""
        reader = self._reader
        is_read = (
            reader and reader.at_end and reader.position > 0 and not self._activity.summary_only
        )
        if is_read and self.skill and self.is_active:
            self._record()
        self._end("left")

    async def action_finish(self) -> None:
        if not self._to_come:
            self.finish()
        elif self.is_active:
            if self._lesson_id == self._activity.skill:
                self._record()
            await self._open_lesson(self._to_come.pop(0))

    def action_finish_early(self) -> None:
        self.finish()

    def finish(self) -> None:
        if self.is_active:
            self._record()
            self._end("read")

    def _places(self, reader: Reader) -> list[str]:
        """Say why the lesson is set, on the page that it opens at."""
        places = super()._places(reader)
        if self.skill and (self._activity.summary_only or not reader.position):
            return [f"{self._activity.reason} › {reader.lesson.title}", *places]
        return places

    def _status(self, reader: Reader) -> str:
        status = super()._status(reader)
        if self.skill and not reader.position:
            return f"About {lesson_minutes(self.tutor.bank, self.skill):.0f} min · {status}"
        return status

    def _is_taught(self) -> bool:
        return is_taught(self.tutor.bank, self.tutor.logbook, self._activity.skill)

    def _save(self, reader: Reader) -> None:
        """Keep the place, but leave the reading to be recorded when the last page is left."""
        if not (reader.at_end and reader.lesson.skill):
            super()._save(reader)

    def _record(self) -> None:
        """Record the reading, once. If that fails, the next answer's save says why."""
        if self._is_recorded:
            return
        self._is_recorded = True
        tutor = self.tutor
        with tutor.ignoring_the_store():
            record_going_on(
                tutor.bank, tutor.logbook, self._activity, self._reader, self._opened_at
            )

    def _end(self, ending: LessonEnding) -> None:
        if self.is_active:
            self._leave()
            self.tutor.go_back()
            self._then(ending)
