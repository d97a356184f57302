"""Joining two machines' copies of one exam or paper."""

from collections.abc import Sequence

from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.model.problem import Problem
from srmtutor.study.exam.sitting import attempt_id
from srmtutor.study.store import ledger
from srmtutor.study.store.connection import Store
from srmtutor.study.store.exams import Exam, Response, load_exam, save_exam


def merge_exam(store: Store, copy: Exam, problems: Sequence[Problem]) -> bool:
    """Each question keeps its later answer. Says whether the stored exam changed.

    The clock is that of a finished copy, or else of the one changed later.
    """
    if not store.run("SELECT 1 FROM exams WHERE id = ?", copy.id):
        save_exam(store, copy, problems)
        return True
    stored = load_exam(store, copy.id)
    if [each.key for each in copy.responses] != [each.key for each in stored.responses]:
        raise TutorError(f"Exam {copy.id} is stored with other questions, so it cannot merge.")
    later = not stored.finished and (copy.finished or copy.changed > stored.changed)
    lead, rest = (copy, stored) if later else (stored, copy)
    pairs = zip(lead.responses, rest.responses, strict=True)
    exam = replace(lead, responses=tuple(max(pair, key=_recency) for pair in pairs))
    ledger.withdraw(store, superseded(stored, exam))
    return save_exam(store, exam) != stored


def superseded(copy: Exam, merged: Exam) -> list[str]:
    """The ids of the copy's attempts whose answers were changed on another machine."""
    pairs = enumerate(zip(copy.responses, merged.responses, strict=True))
    return [attempt_id(copy, place) for place, (old, new) in pairs if old.choice != new.choice]


def _recency(response: Response) -> tuple[float, bool]:
    return response.chosen, response.choice is not None
