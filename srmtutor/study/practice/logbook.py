"""What a sitting reads from the progress file, and what it writes there."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime

from srmtutor.bank.catalog import Bank
from srmtutor.problems.names import items_of
from srmtutor.study.answered import Answered
from srmtutor.study.days import study_date
from srmtutor.study.learner.curriculum import curriculum_of
from srmtutor.study.learner.evidence import Observation
from srmtutor.study.learner.knowledge import Knowledge, before_any_answer
from srmtutor.study.records import Attempt, Subject, zoned
from srmtutor.study.store.connection import Store, StoreError
from srmtutor.study.store.edits import SKIPPED, edited
from srmtutor.study.store.observations import observations_today
from srmtutor.study.store.preferences import Preferences, load_preferences
from srmtutor.study.store.tracker import Tracker


class Logbook:
    """A learner's progress file, with the clock that dates what goes into it.

    Reading never fails, so that practice can go on without the file. Writing raises a TutorError
    with the cause, and then nothing has changed. The modules that write are imported on first
    use, so that the first question does not wait for them.
    """

    def __init__(self, store: Store, clock: Callable[[], datetime] = datetime.now) -> None:
        self.store = store
        self._clock = clock
        self._trackers: dict[Bank, Tracker] = {}

    def now(self) -> datetime:
        """Give the learner's local time, with its zone."""
        return zoned(self._clock())

    def preferences(self) -> Preferences:
        with suppress(StoreError):
            if self.store.exists():
                return load_preferences(self.store)
        return Preferences()

    def days_left(self) -> int | None:
        return self.preferences().days_left(study_date(self.now()))

    def tracker(self, bank: Bank) -> Tracker:
        """Give the learner model's tracker. Unlike `knowledge`, it raises if it cannot read."""
        return self._trackers.setdefault(bank, Tracker(self.store, bank))

    def knowledge(self, bank: Bank) -> Knowledge:
        """Give what is believed of the learner now."""
        with suppress(StoreError):
            return self.tracker(bank).knowledge(self.now())
        return before_any_answer(curriculum_of(bank))

    def today(self) -> list[Observation]:
        """List what the learner has done so far today."""
        with suppress(StoreError):
            if self.store.exists():
                return observations_today(self.store, self.now())
        return []

    def bookmarks(self) -> dict[str, str]:
        """Give the place at which each lesson, and any check-up, was left, oldest first."""
        return self._edited("bookmark")

    def skipped_lessons(self) -> set[str]:
        """Name the skills whose lessons the learner chose to go on without."""
        return {skill for skill, place in self.bookmarks().items() if place == SKIPPED}

    def suspended(self) -> set[str]:
        """Give the ids of the templates and facts that are suspended."""
        return set(self._edited("suspension"))

    def mark_suspended(self, problems: Iterable[Answered]) -> None:
        """Bring each problem's `suspended` up to date."""
        suspended = self.suspended()
        for each in problems:
            each.suspended = not suspended.isdisjoint(items_of(each.problem.recipe))

    def save(self, attempt: Attempt) -> None:
        from srmtutor.study.store.ledger import enter

        enter(self.store, [attempt])

    def take_back(self, answered: Answered) -> None:
        """Withdraw an answer from the progress file and from every score."""
        from srmtutor.study.store.history import take_back

        if answered.attempt and answered.saved:
            take_back(self.store, answered.attempt.id, self.now())
        answered.taken_back = True
        answered.saved = answered.flagged = False

    def toggle_flag(self, answered: Answered) -> None:
        from srmtutor.study.store.history import set_flag

        if answered.attempt and answered.saved:
            set_flag(self.store, answered.attempt.id, not answered.flagged, self.now())
            answered.flagged = not answered.flagged

    def write_note(self, answered: Answered, note: str) -> None:
        from srmtutor.study.store.history import set_note

        if answered.attempt and answered.saved:
            set_note(self.store, answered.attempt.id, note, self.now())
            answered.note = note.strip()

    def _edited(self, subject: Subject) -> dict[str, str]:
        with suppress(StoreError):
            if self.store.exists():
                return edited(self.store, subject)
        return {}
