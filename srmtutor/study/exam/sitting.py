"""Sitting a mock exam. Every change is on disk before its function returns the new state."""

from collections.abc import Callable
from datetime import datetime

from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.model.problem import LETTERS, Problem
from srmtutor.study.exam.blueprint import FULL_LENGTH, assemble, exam_notice
from srmtutor.study.levels import LEVELS, SECONDS_A_QUESTION, Level
from srmtutor.study.records import Exam, Response, zoned
from srmtutor.study.store.connection import Store
from srmtutor.study.store.edits import save_edit
from srmtutor.study.store.exams import (
    attempt_id,
    attempts_of,
    delete_exam,
    latest_mocks,
    load_exam,
    new_exam,
    problems_of,
    save_exam,
)
from srmtutor.study.store.history import set_flag
from srmtutor.study.store.ledger import enter, withdraw
from srmtutor.study.store.suspensions import suspended

_EXAMS_WITHOUT_A_REPEAT = 5
# Any time at all on a question tells that it was displayed.
_A_GLANCE = 0.001


class ExamOverError(TutorError):
    """Time is up, or another copy of the app has finished it: `finish` it and show the report."""


class ExamPausedError(TutorError):
    """Nothing can be changed until `resume`."""


def mock_problems(
    store: Store, bank: Bank, seed: int, questions: int = FULL_LENGTH, level: Level = "exam"
) -> tuple[Problem, ...]:
    """Assemble an exam with nothing suspended, and nothing from the learner's last four."""
    earlier = latest_mocks(store, _EXAMS_WITHOUT_A_REPEAT - 1)
    recent = {item for exam in earlier for each in exam.responses for item in each.items}
    return assemble(bank, seed, questions, suspended(store), recent, level)


def start_exam(
    store: Store,
    bank: Bank,
    now: datetime,
    seed: int,
    questions: int = FULL_LENGTH,
    level: Level = "exam",
) -> Exam:
    """Assemble an exam and start its clock. Offer to resume any `unfinished_exam` first."""
    problems = mock_problems(store, bank, seed, questions, level)
    exam = replace(
        new_exam(LEVELS[level].title, problems, now, mock=True),
        level=level,
        deadline=_later(now, SECONDS_A_QUESTION * len(problems)),
        notice=exam_notice(bank, questions, len(problems)),
    )
    return save_exam(store, exam, problems)


def choose(store: Store, exam: Exam, choice: int | None, now: datetime) -> Exam:
    """Answer the current question, or blank it with None. Choosing lifts a strike."""
    _check_choice(choice or 0)

    def change(response: Response) -> Response:
        struck = tuple(each for each in response.struck if each != choice)
        if choice != response.choice:
            response = response.with_choice(choice, now)
        return replace(response, struck=struck)

    return _respond(store, exam, now, change)


def toggle_strike(store: Store, exam: Exam, choice: int, now: datetime) -> Exam:
    """Strike out a choice of the current question, or lift the strike. A struck one is unchosen."""
    _check_choice(choice)

    def change(response: Response) -> Response:
        if response.choice == choice:
            response = response.with_choice(None, now)
        return replace(response, struck=tuple(sorted({*response.struck} ^ {choice})))

    return _respond(store, exam, now, change)


def toggle_flag(store: Store, exam: Exam, now: datetime) -> Exam:
    """Flag the current question, or clear its flag."""
    return _respond(store, exam, now, lambda each: replace(each, flagged=not each.flagged))


def go_to(store: Store, exam: Exam, position: int, now: datetime) -> Exam:
    """Move to a question. Going to the current one saves the time spent on it: do so on quit."""
    with store.transaction():
        exam = _respond(store, exam, now, lambda each: each)
        return save_exam(
            store, replace(exam, position=min(max(position, 0), len(exam.responses) - 1))
        )


def pause(store: Store, exam: Exam, now: datetime) -> Exam:
    """Stop the exam's clock, unless it is stopped already."""
    with store.transaction():
        exam = load_exam(store, exam.id)
        if exam.paused:
            return exam
        return save_exam(store, replace(go_to(store, exam, exam.position, now), paused=zoned(now)))


def resume(store: Store, exam: Exam, now: datetime) -> Exam:
    """Go on with an exam, after a pause or on reopening. Time away is charged to no question."""
    with store.transaction():
        exam = load_exam(store, exam.id)
        if exam.finished:
            return exam
        deadline = _later(now, exam.seconds_left(now)) if exam.paused else exam.deadline
        return save_exam(store, replace(exam, deadline=deadline, paused=None, changed=zoned(now)))


def finish(store: Store, exam: Exam, now: datetime) -> Exam:
    """Grade it, and record each answer as an attempt. A second call changes nothing."""
    with store.transaction():
        exam = load_exam(store, exam.id)
        if exam.finished:
            return exam
        ended = exam.paused or min(zoned(now), exam.deadline or zoned(now))
        exam = replace(_charged(exam, ended), finished=ended, paused=None)
        record_answers(store, exam, ended)
        for place, response in enumerate(exam.responses):
            if response.flagged and response.choice is not None:
                set_flag(store, attempt_id(exam, place), True, now)
        return save_exam(store, exam)


def discard(store: Store, exam: Exam) -> None:
    """Forget an exam that was started by mistake. One with any answer is refused."""
    with store.transaction():
        exam = load_exam(store, exam.id)
        if not exam.is_untouched:
            raise TutorError("This exam has answers or is finished, so it is kept.")
        delete_exam(store, exam)
        save_edit(store, "withdrawal", exam.id, "discarded", exam.changed)


def record_answers(store: Store, exam: Exam, ended: datetime) -> int:
    """Enter each answer as an attempt, unless it has been already, and count those entered."""
    return enter(store, filter(None, attempts_of(exam, problems_of(store, exam), ended)))


def revise(store: Store, stored: Exam, revised: Exam) -> int:
    """Store a changed copy of an exam, make its attempts agree with it, and count the new ones."""
    with store.transaction():
        withdraw(store, superseded(stored, revised))
        added = record_answers(store, revised, revised.finished) if revised.finished else 0
        save_exam(store, revised)
        return added


def superseded(exam: Exam, revised: Exam) -> list[str]:
    """List the ids of an exam's attempts that no longer hold once it is revised."""
    pairs = enumerate(zip(exam.responses, revised.responses, strict=True))
    return [
        attempt_id(exam, place)
        for place, (old, new) in pairs
        if (exam.finished, old.choice, old.seconds) != (revised.finished, new.choice, new.seconds)
    ]


def _respond(
    store: Store, shown: Exam, now: datetime, change: Callable[[Response], Response]
) -> Exam:
    """Change the question that the caller shows, keeping what any other copy has stored."""
    with store.transaction():
        exam = replace(load_exam(store, shown.id), position=shown.position)
        if exam.finished or not exam.seconds_left(now):
            raise ExamOverError("This exam is over.")
        if exam.paused:
            raise ExamPausedError("This exam is paused.")
        return save_exam(store, _with_current(_charged(exam, zoned(now)), change))


def _charged(exam: Exam, now: datetime) -> Exam:
    """Put the time since the last change down to the current question. A paper is not timed."""
    if exam.deadline:
        spent = max(now.timestamp() - exam.changed.timestamp(), 0.0)
        seconds = max(exam.responses[exam.position].seconds + spent, _A_GLANCE)
        exam = _with_current(exam, lambda each: replace(each, seconds=seconds))
    return replace(exam, changed=now)


def _with_current(exam: Exam, change: Callable[[Response], Response]) -> Exam:
    responses = list(exam.responses)
    responses[exam.position] = change(responses[exam.position])
    return replace(exam, responses=tuple(responses))


def _later(now: datetime, seconds: float) -> datetime:
    """Add seconds to a time as a stopwatch would, whatever the clocks do in between."""
    return datetime.fromtimestamp(now.timestamp() + seconds, zoned(now).tzinfo)


def _check_choice(choice: int) -> None:
    if not 0 <= choice < len(LETTERS):
        raise ValueError(f"There is no choice {choice}")
