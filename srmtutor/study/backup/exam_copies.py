"""Joining two machines' copies of one exam or paper."""

from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.study.records import Exam, Response


def joined(here: Exam, there: Exam) -> Exam:
    """Return the exam that this machine keeps, in which each question has its later answer.

    An exam that is open here is never ended by a copy that did not go on from where it stands.
    """
    if _questions(here) != _questions(there) or bool(here.deadline) != bool(there.deadline):
        raise TutorError(f"Exam {here.id} is stored with other questions, so it cannot merge.")
    lead = _leading_copy(here, there)
    rest = there if lead is here else here
    pairs = zip(lead.responses, rest.responses, strict=True)
    return replace(lead, responses=tuple(_later_response(*pair) for pair in pairs))


def _leading_copy(here: Exam, there: Exam) -> Exam:
    """Choose the copy whose clock stands."""
    if here.finished:
        return there if there.finished and there.finished > here.finished else here
    if there.finished:
        return there if _was_finished_knowingly(here, there) else here
    if there.changed <= here.changed:
        return here
    if here.paused and not there.paused:
        there = replace(there, paused=there.changed)
    elif here.deadline and there.deadline and not there.paused:
        there = replace(there, deadline=max(here.deadline, there.deadline))
    return there if there.seconds_left(there.changed) else here


def _was_finished_knowingly(here: Exam, there: Exam) -> bool:
    """Say whether the finished copy took up the clock as it stands here, and not a stale one.

    Only resuming moves a deadline, and always to a later time.
    """
    if not (here.deadline and there.deadline and there.finished):
        return True  # A paper is finished only by being marked.
    if there.finished < here.changed:
        return False
    if here.paused:
        return there.finished == here.paused or there.deadline > here.deadline
    return there.deadline >= here.deadline


def _later_response(lead: Response, other: Response) -> Response:
    later = max(lead, other, key=lambda each: (each.chosen, each.choice is not None))
    return replace(later, seconds=max(lead.seconds, other.seconds))


def _questions(exam: Exam) -> list[tuple[tuple[str, ...], int]]:
    return [(each.items, each.key) for each in exam.responses]
