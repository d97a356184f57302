"""Merging another copy's records into the store, so that nothing is doubled or brought back."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from srmtutor.study.backup.exam_copies import joined
from srmtutor.study.exam.sitting import revise, superseded
from srmtutor.study.records import Attempt, Edit, Event, Reading, Recall, WholeExam
from srmtutor.study.store import derived, ledger
from srmtutor.study.store.connection import Store
from srmtutor.study.store.edits import edited, merge_edit
from srmtutor.study.store.exams import save_exam, stored_exam


@dataclass(frozen=True)
class Merged:
    """How many records of each kind were new, or newer.

    `left_open` names the exams that are finished in the other copy, and are still open here.
    """

    attempts: int = 0
    recalls: int = 0
    edits: int = 0
    exams: int = 0
    readings: int = 0
    left_open: tuple[str, ...] = ()


def merge(
    store: Store, edits: Sequence[Edit], exams: Iterable[WholeExam], events: Iterable[Event]
) -> Merged:
    """Merge in all of these records, or none."""
    added: Counter[type] = Counter()
    outdated: set[str] = set()
    left_open = []
    with store.transaction(large=True):
        added[Edit] = _merge_edits(store, edits)
        discarded = edited(store, "withdrawal")
        for whole in exams:
            there = whole.exam
            here = stored_exam(store, there.id)
            if here is None:
                if there.id not in discarded or not there.is_untouched:
                    save_exam(store, there, whole.problems)
                    added[WholeExam] += 1
                continue
            exam = joined(here, there)
            outdated.update(superseded(there, exam))
            if exam != here:
                added[Attempt] += revise(store, here, exam)
                added[WholeExam] += 1
            if there.finished and not exam.finished:
                left_open.append(exam.id)
        current = (event for event in events if event.id not in outdated)
        for kind, alike in groupby(current, key=type):
            added[kind] += ledger.enter(store, alike)
    return Merged(
        attempts=added[Attempt],
        recalls=added[Recall],
        edits=added[Edit],
        exams=added[WholeExam],
        readings=added[Reading],
        left_open=tuple(left_open),
    )


def _merge_edits(store: Store, edits: Sequence[Edit]) -> int:
    """Keep the later of each edit, carry out what follows from it, and count the changes."""
    changed = [edit for edit in edits if merge_edit(store, edit)]
    ledger.withdraw(store, (edit.name for edit in changed if edit.subject == "withdrawal"))
    for edit in changed:
        if edit.subject == "suspension":
            derived.recount(store, edit.name)
    return len(changed)
