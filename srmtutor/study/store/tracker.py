"""Keeping the learner model in step with the progress file, without replaying all of it."""

import threading
from contextlib import suppress
from datetime import datetime, timedelta

from srmtutor.bank.catalog import Bank
from srmtutor.study.days import study_day
from srmtutor.study.learner.curriculum import Curriculum, curriculum_of
from srmtutor.study.learner.estimate import Estimate, estimate_score
from srmtutor.study.learner.knowledge import Knowledge, before_any_answer
from srmtutor.study.learner.updating import on_day
from srmtutor.study.store.checkpoint import Checkpoint, load_checkpoint, save_checkpoint
from srmtutor.study.store.connection import Store, StoreError
from srmtutor.study.store.observations import fingerprint, observations_between
from srmtutor.study.store.preferences import load_preferences

# Another time zone can put an answer this far ahead. Anything later was dated by a wrong clock,
# and is left out until its date comes, since it would put off every review of its skill.
_FURTHEST_AHEAD = timedelta(hours=26)
# A checkpoint is saved once this many observations have followed the last one. It leaves out the
# latest few, so that an undo does not spoil it.
_SAVE_AFTER, _KEPT_BACK = 120, 40


class Tracker:
    """Gives the learner model as of any moment. Threads may share it."""

    def __init__(self, store: Store, bank: Bank) -> None:
        self._store = store
        self._bank = bank
        self._lock = threading.Lock()
        self._curricula: dict[bool | None, Curriculum] = {}
        self._latest: Checkpoint | None = None
        self._revision_of_latest: object = None

    def knowledge(self, now: datetime) -> Knowledge:
        """Give what is believed of the learner today."""
        return on_day(self._caught_up(now).knowledge, study_day(now))

    def past_estimates(self, now: datetime) -> dict[int, Estimate]:
        """Give the expected score at the end of each day of study."""
        latest = self._caught_up(now)
        if not latest.knowledge.day:
            return {}
        return latest.estimates | {latest.knowledge.day: estimate_score(latest.knowledge)}

    def _caught_up(self, now: datetime) -> Checkpoint:
        if not self._store.exists():
            return Checkpoint(before_any_answer(self._curriculum(is_new=None)))
        until = (now + _FURTHEST_AHEAD).timestamp()
        with self._lock:
            revision = self._store.revision()
            with self._store.transaction(writes=False):
                curriculum = self._curriculum(is_new=load_preferences(self._store).is_new)
                start = self._latest
                is_unwritten = revision == self._revision_of_latest
                if not (start and self._holds(start, curriculum, until, is_unwritten=is_unwritten)):
                    start = self._saved_start(curriculum, until)
                tail = observations_between(self._store, start.last, until)
            if len(tail) > _SAVE_AFTER:
                start = start.followed_by(tail[:-_KEPT_BACK])
                tail = tail[-_KEPT_BACK:]
                with suppress(StoreError):
                    save_checkpoint(self._store, start)
            self._latest = start.followed_by(tail)
            self._revision_of_latest = revision
            return self._latest

    def _saved_start(self, curriculum: Curriculum, until: float) -> Checkpoint:
        """Give the saved checkpoint if it still holds, or else the one before any answer."""
        saved = load_checkpoint(self._store, curriculum)
        if saved and self._holds(saved, curriculum, until, is_unwritten=False):
            return saved
        return Checkpoint(before_any_answer(curriculum))

    def _holds(
        self, checkpoint: Checkpoint, curriculum: Curriculum, until: float, *, is_unwritten: bool
    ) -> bool:
        """Say whether a checkpoint still follows from what is stored.

        It does unless one of its observations was taken back or suspended, or another was merged
        in among them. Checking reads them all, so it is skipped if the file `is_unwritten` since.
        """
        return (
            checkpoint.knowledge.curriculum is curriculum
            and checkpoint.last[0] <= until
            and (
                is_unwritten or checkpoint.fingerprint == fingerprint(self._store, checkpoint.last)
            )
        )

    def _curriculum(self, *, is_new: bool | None) -> Curriculum:
        if is_new not in self._curricula:
            self._curricula[is_new] = curriculum_of(self._bank, is_new=is_new)
        return self._curricula[is_new]
