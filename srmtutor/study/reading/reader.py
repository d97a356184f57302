"""One visit to a lesson: its page, its exercises, and what is recorded of it."""

import time
from collections.abc import Callable

from srmtutor.bank.catalog import Bank
from srmtutor.course.glossary import Glossary
from srmtutor.course.lessons import load_lesson, page_that_teaches
from srmtutor.course.text import page_prose
from srmtutor.model.lesson import Page, Term
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.reading.bookmarks import page_to_resume, save_bookmark
from srmtutor.study.reading.workout import Workout
from srmtutor.study.seeds import new_seed
from srmtutor.study.store.history import record_pages, record_reading

# A page that is open for longer than this was left unattended.
LONGEST_PAGE_SECONDS = 600.0
# A visit that is shorter than this is not worth recording.
_GLANCE_SECONDS = 15.0


class Reader:
    """A lesson, opened where it was left.

    Opened at a `page`, or at the page `teaching` a template or a fact, it is only being consulted:
    it then moves no bookmark and records no reading.
    """

    def __init__(
        self,
        bank: Bank,
        logbook: Logbook,
        name: str,
        *,
        page: int | None = None,
        teaching: str | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.lesson = load_lesson(bank, name)
        self._bank = bank
        self._logbook = logbook
        self._clock = clock
        if teaching is not None:
            page = page_that_teaches(self.lesson, teaching)
        self._consulting = page is not None
        start = page_to_resume(logbook, self.lesson) if page is None else page
        self.position = min(start, len(self.lesson.pages) - 1)
        self._seen = set(range(self.position + 1))
        self._workouts: dict[int, Workout] = {}
        self._seconds = 0.0
        self._turned_at = clock()
        # The `summary_only` of each reading that this visit has recorded.
        self._recorded: set[bool] = set()

    @property
    def page(self) -> Page:
        return self.lesson.pages[self.position]

    @property
    def at_end(self) -> bool:
        return self.position == len(self.lesson.pages) - 1

    @property
    def has_recorded(self) -> bool:
        """Whether this visit has recorded a reading."""
        return bool(self._recorded)

    def workout(self) -> Workout | None:
        """Give the page's exercise as the learner left it. The first call draws its problem."""
        exercise = self.page.exercise
        if exercise and self.position not in self._workouts:
            seed = exercise.seed if exercise.kind == "example" else new_seed()
            self._workouts[self.position] = Workout(
                self._bank, self._logbook, exercise, seed, self._clock
            )
        return self._workouts.get(self.position)

    def mentioned(self) -> list[str]:
        """List the terms that this page mentions in passing."""
        passing = Glossary(Term(name, (), "") for name in self.lesson.mentions)
        return [term.name for term in passing.used_in(". ".join(page_prose(self.page)))]

    def go_to(self, position: int) -> None:
        now = self._clock()
        self._seconds += min(now - self._turned_at, LONGEST_PAGE_SECONDS)
        self._turned_at = now
        self.position = max(0, min(position, len(self.lesson.pages) - 1))
        self._seen.add(self.position)
        if workout := self._workouts.get(self.position):
            workout.restart_clock()

    def save(self) -> None:
        """Keep the place, and record a reading once the summary is reached.

        A reading that jumped over any page but an exercise's counts as one of the summary alone.
        """
        if self._consulting:
            return
        save_bookmark(self._logbook, self.lesson, self.position)
        pages = enumerate(self.lesson.pages)
        summary_only = any(n not in self._seen and not page.exercise for n, page in pages)
        if self.at_end and self.lesson.skill and summary_only not in self._recorded:
            record_reading(
                self._logbook.store,
                self.lesson.skill,
                self._logbook.now(),
                seconds=self._seconds,
                summary_only=summary_only,
            )
            self._recorded.add(summary_only)
            self._seconds = 0.0

    def leave(self) -> float:
        """Record the time that no reading has counted yet, and say how many seconds that was."""
        self.go_to(self.position)
        seconds, skill = self._seconds, self.lesson.skill
        if self._consulting or skill is None or seconds < _GLANCE_SECONDS:
            return 0.0
        self._seconds = 0.0
        record_pages(self._logbook.store, skill, self._logbook.now(), seconds)
        return seconds
