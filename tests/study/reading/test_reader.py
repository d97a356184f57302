from itertools import count

import pytest

from srmtutor.course.outline import outline
from srmtutor.study.learner.time_spent import minutes_spent
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.reading.bookmarks import lesson_to_resume
from srmtutor.study.reading.reader import LONGEST_PAGE_SECONDS, Reader
from srmtutor.study.records import Reading
from srmtutor.study.store.connection import Store, StoreError
from srmtutor.study.store.history import past_attempts
from srmtutor.study.store.ledger import stored
from tests.drawn import BANK
from tests.lessons import bank_with_lesson

TURN, FACT_CHECK, OWN_CHECK, SUMMARY = 3, 4, 5, 6


@pytest.fixture
def logbook():
    store = Store()
    yield Logbook(store)
    store.close()


@pytest.fixture
def open_lesson(tmp_path, logbook):
    bank = bank_with_lesson(tmp_path)
    return lambda **options: Reader(bank, logbook, "own-skill", **options)


def stored_readings(store):
    return list(stored(store, Reading))


def visit(reader, *pages):
    for page in pages:
        reader.go_to(page)
        reader.save()
    return reader


def answer(workout, *, right):
    given = workout.question.problem.given
    return workout.submit(f"{given['a']}/{given['b']}" if right else "12345")


def test_a_lesson_resumes_where_it_was_left_and_starts_again_once_finished(open_lesson):
    visit(open_lesson(), 1, 2)
    assert open_lesson().position == 2
    visit(open_lesson(), SUMMARY)
    assert open_lesson().position == 0


def test_the_course_resumes_at_the_open_lesson_or_after_the_finished_one(logbook):
    names = [each.id for each in outline(BANK)]
    assert lesson_to_resume(logbook, BANK) == names[0]
    reader = visit(Reader(BANK, logbook, "r-squared"), 1)
    assert lesson_to_resume(logbook, BANK) == "r-squared"
    visit(reader, 99)
    assert lesson_to_resume(logbook, BANK) == names[names.index("r-squared") + 1]


def test_consulting_a_page_moves_no_bookmark_and_records_no_reading(open_lesson, logbook):
    visit(open_lesson(), 1)
    reader = open_lesson(teaching="own-ratio")
    assert reader.position == 2
    visit(reader, SUMMARY)
    assert open_lesson().position == 1
    assert stored_readings(logbook.store) == []


def test_a_reading_is_recorded_once_without_the_time_left_unattended(open_lesson, logbook):
    times = count(step=10_000)
    visit(open_lesson(clock=lambda: next(times)), 1, SUMMARY, 1, SUMMARY)
    (reading,) = stored_readings(logbook.store)
    assert (reading.summary_only, reading.seconds) == (False, 2 * LONGEST_PAGE_SECONDS)


def test_a_lesson_left_halfway_counts_its_minutes_once_and_is_not_taken_as_read(logbook):
    elapsed = 0
    reader = Reader(BANK, logbook, "r-squared", clock=lambda: elapsed)
    elapsed += 240
    visit(reader, 1)
    elapsed += 180
    reader.leave()
    reader.leave()
    assert minutes_spent(logbook.today()) == pytest.approx(7)
    record = logbook.knowledge(BANK).record("r-squared")
    assert (record.taught, record.lessons, record.summaries) == (False, 0, 0)


def test_jumping_to_the_summary_is_not_reading_the_lesson(open_lesson, logbook):
    visit(open_lesson(), SUMMARY)
    assert [each.summary_only for each in stored_readings(logbook.store)] == [True]


def test_a_turns_help_stays_after_a_wrong_answer_and_goes_after_a_right_one(open_lesson, logbook):
    workout = visit(open_lesson(), TURN).workout()
    helped = []
    for right in (False, True, True):
        helped.append(bool(workout.head_start))
        answer(workout, right=right)
        assert workout.goes_on == helped[-1]
        workout.another()
    assert helped == [True, True, False]
    attempts = [each.attempt for each in past_attempts(logbook.store)]
    assert {each.purpose for each in attempts} == {"lesson"}
    assert sorted((each.correct, each.guided) for each in attempts) == [
        (False, True),
        (True, False),
        (True, True),
    ]


def test_a_check_of_a_fact_is_stored_and_one_of_the_lessons_own_is_not(open_lesson, logbook):
    reader = open_lesson()
    for page in (FACT_CHECK, OWN_CHECK):
        assert visit(reader, page).workout().submit("A").counts
    (past,) = past_attempts(logbook.store)
    assert past.attempt.problem.recipe.facts == ("own-fact",)


def test_an_answer_that_cannot_be_stored_is_still_graded_and_says_so(open_lesson, monkeypatch):
    def refuse(self, attempt):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(Logbook, "save", refuse)
    workout = visit(open_lesson(), TURN).workout()
    assert answer(workout, right=True).outcome == "correct"
    assert workout.unsaved == "The disk is full."
