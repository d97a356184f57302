"""What a sitting reads from the progress file, and what it writes there."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime

from srmtutor.problems.names import items_of
from srmtutor.study.answered import Answered
from srmtutor.study.records import Attempt, zoned
from srmtutor.study.store.connection import Store, StoreError
from srmtutor.study.store.edits import edited
from srmtutor.study.store.preferences import Preferences, load_preferences


class Logbook:
    """A learner's progress file, with the clock that dates what goes into it.

    Reading never fails, so that practice can go on without the file. Writing raises a TutorError
    with the cause, and then nothing has changed. The modules that write are imported on first
    use, so that the first question does not wait for them.
    """

    def __init__(self, store: Store, clock: Callable[[], datetime] = datetime.now) -> None:
        self.store, self._clock = store, clock

    def now(self) -> datetime:
        """Give the learner's local time, with its zone."""
        return zoned(self._clock())

    def preferences(self) -> Preferences:
        with suppress(StoreError):
            if self.store.exists():
                return load_preferences(self.store)
        return Preferences()

    def suspended(self) -> set[str]:
        """Give the ids of the templates and facts that are suspended."""
        with suppress(StoreError):
            if self.store.exists():
                return set(edited(self.store, "suspension"))
        return set()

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
        answered.note = ""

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
