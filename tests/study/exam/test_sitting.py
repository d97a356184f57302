import pytest
from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.study.exam import marking, sitting
from srmtutor.study.exam.report import Score, exam_report
from srmtutor.study.store import exams
from srmtutor.study.store.history import Filter, count_attempts, past_attempts
from srmtutor.study.store.suspensions import suspend
from tests.study.answering import (
    at,
    numeric,
    printed,
    progress_at,
)


@pytest.fixture
def exam(store, synthetic):
    return sitting.start_exam(store, synthetic, at(), 1, 4)


@pytest.fixture
def paper(store, synthetic):
    return printed(store, "Sheet", [numeric(synthetic, seed=n) for n in range(4)], at())


def test_a_full_exam_has_three_and_a_half_hours(store, synthetic):
    assert sitting.start_exam(store, synthetic, at(), 1).seconds_left(at()) == 3.5 * 3600


def test_only_a_pause_stops_the_clock(store, exam):
    exam = sitting.resume(store, exam, at(0, 100))
    exam = sitting.pause(store, exam, at(0, 140))
    assert exam.seconds_left(at(5)) == 1300
    with pytest.raises(TutorError, match="paused"):
        sitting.choose(store, exam, 0, at(5))
    exam = sitting.choose(store, sitting.resume(store, exam, at(5)), 0, at(5, 10))
    assert (exam.seconds_left(at(5, 300)), exam.responses[0].seconds) == (1000, 50)


def test_an_answer_after_the_deadline_is_refused_and_earlier_ones_stand(store, exam):
    exam = sitting.choose(store, exam, 0, at(0, 1439))
    with pytest.raises(sitting.ExamOverError):
        sitting.choose(store, exam, 1, at(0, 1440))
    exam = sitting.finish(store, sitting.resume(store, exam, at(3)), at(3))
    assert (exam.finished, exam.responses[0].choice) == (at(0, 1440), 0)
    assert exam.responses[0].seconds == 1439
    assert exams.unfinished_exam(store) is None


def test_a_choice_is_never_both_struck_and_chosen(store, exam):
    exam = sitting.toggle_strike(store, sitting.choose(store, exam, 2, at()), 2, at())
    assert (exam.responses[0].choice, exam.responses[0].struck) == (None, (2,))
    exam = sitting.choose(store, sitting.toggle_strike(store, exam, 0, at()), 2, at())
    assert (exam.responses[0].choice, exam.responses[0].struck) == (2, (0,))


def test_two_copies_sitting_one_exam_keep_each_others_answers(store, exam):
    sitting.choose(store, sitting.go_to(store, exam, 2, at()), 4, at())
    exam = sitting.choose(store, exam, 1, at())
    assert [each.choice for each in exam.responses] == [1, None, 4, None]


def test_finishing_records_once_and_reports_blanks_as_wrong(store, synthetic, exam):
    keys = [each.key for each in exam.responses]
    exam = sitting.go_to(store, sitting.choose(store, exam, keys[0], at(0, 20)), 1, at(0, 30))
    exam = sitting.toggle_flag(
        store, sitting.choose(store, exam, (keys[1] + 1) % 5, at(0, 50)), at(0, 50)
    )
    assert (exam.blanks, count_attempts(store)) == ([2, 3], 0)
    done = sitting.finish(store, exam, at(0, 100))
    assert sitting.finish(store, exam, at(0, 200)) == done
    assert (count_attempts(store), count_attempts(store, Filter(flagged=True))) == (2, 1)
    report = exam_report(store, done)
    assert report.score == Score(1, 4)
    assert sum(each.questions for each in report.topics.values()) == 4
    assert [each.seconds for each in done.responses] == [30, 70, 0, 0]
    assert [each.missed for each in report.questions] == [False, True, True, True]
    assert [each.saved for each in report.questions] == [True, True, False, False]
    suspend(store, report.questions[3].problem, done.responses[3].items[0], at(1))
    (mock,) = progress_at(store, synthetic, at(1)).mocks
    assert (mock.correct, mock.questions) == (1, 3)


def test_a_paper_is_graded_and_recorded_once(store, paper):
    letters = "".join("ABCDE"[each.key] for each in paper.responses[:3]) + "-"
    assert (exams.ungraded_papers(store), exams.unfinished_exam(store)) == ([paper], None)
    graded = marking.grade_paper(store, f" {paper.id.lower()} ", letters, at(2))
    assert exam_report(store, graded).score == Score(3, 4)
    with pytest.raises(TutorError, match="was graded on 2027-03-03"):
        marking.grade_paper(store, paper.id, "AAAA", at(3))
    assert [each.attempt.seconds for each in past_attempts(store)] == [0, 0, 0]


@pytest.mark.parametrize(
    "typed", ["AB-E", "a, b, ?, e", "1. A\n2) b\n3: –\n4 E\n", "(A) (B) _ (E)", "ＡＢ－Ｅ"]
)
def test_letters_are_read_as_people_type_them(synthetic, typed):
    assert marking.read_letters(typed, [numeric(synthetic)] * 4) == [0, 1, None, 4]


@pytest.mark.parametrize(
    ("typed", "message"),
    [("ABC", "4 questions"), ("ABFD", "Answer 3 is 'F'"), ("1 A 3 B 4 C 2 D", "Number 3")],
)
def test_doubtful_letters_are_refused_and_the_paper_stays_open(store, paper, typed, message):
    with pytest.raises(TutorError, match=message):
        marking.grade_paper(store, paper.id, typed, at())
    assert exams.ungraded_papers(store) == [paper]


def test_a_letter_past_the_last_choice_is_refused(synthetic):
    problem = numeric(synthetic)
    with pytest.raises(TutorError, match="Question 1 has no choice C"):
        marking.read_letters("C", [replace(problem, choices=problem.choices[:2])])


def test_an_exam_answered_in_another_copy_cannot_be_discarded(store, synthetic):
    unanswered = sitting.start_exam(store, synthetic, at(), 1, 2)
    answered = sitting.choose(store, unanswered, 0, at())
    with pytest.raises(TutorError, match="is kept"):
        sitting.discard(store, unanswered)
    assert exams.unfinished_exam(store) == answered


@pytest.mark.parametrize("ended", [at(), at(1)])
def test_the_first_question_counts_as_displayed_however_the_exam_ends(store, synthetic, ended):
    exam = sitting.finish(store, sitting.start_exam(store, synthetic, at(), 1, 2), ended)
    assert [each.seconds > 0 for each in exam.responses] == [True, False]
