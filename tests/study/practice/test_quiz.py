from itertools import count, islice

import pytest

from srmtutor import TutorError
from srmtutor.problems.draw import draw
from srmtutor.problems.names import pick, resolve
from srmtutor.study.practice.again import retries
from srmtutor.study.practice.drill import drill_by_name
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.quiz import Quiz, Rules
from srmtutor.study.store.history import past_attempts
from srmtutor.study.store.suspensions import suspend
from tests.tui.fixed import ADJUST, STATEMENT, TWO_PARTS, bank


@pytest.fixture
def logbook(store):
    return Logbook(store)


@pytest.fixture
def begin(logbook):
    """Start a quiz whose clock moves 7 seconds each time it is read."""

    def begin(*recipes, **rules):
        quiz = Quiz(bank(), recipes, Rules(len(recipes), **rules), logbook, count(0, 7).__next__)
        return quiz, quiz.advance()

    return begin


def stored(store):
    return [each.attempt for each in past_attempts(store)]


def retried(quiz):
    return retries(quiz.bank, quiz.results(), 1, quiz.logbook.suspended())


def test_an_answer_is_reported_once_with_its_time_and_the_help_taken(begin, store):
    quiz, question = begin(ADJUST)
    question.hint()
    question.guessed = True
    quiz.submit("0.7992")
    quiz.submit("5")
    [answer] = stored(store)
    assert (answer.typed, answer.verdict.outcome, answer.seconds) == ("0.7992", "correct", 7)
    assert (answer.hinted, answer.guided, answer.guessed) == (True, False, True)


def test_only_the_first_imprecise_answer_gets_another_try(begin, store):
    quiz, _ = begin(ADJUST)
    outcomes = [quiz.submit(text).outcome for text in ("0.80", "what", "0.80")]
    assert outcomes == ["imprecise", "unreadable", "incorrect"]
    assert len(stored(store)) == 1


def test_hidden_choices_cannot_be_picked(begin):
    assert begin(ADJUST)[0].submit("A").outcome == "unreadable"
    assert begin(ADJUST, choices=True)[0].submit("A").counts


def test_a_slip_followed_through_still_makes_the_final_answer_wrong(begin, store):
    quiz, question = begin(ADJUST)
    question.guide()
    for text in ("27", ".18", "1 - .18*29/27"):
        quiz.submit(text)
    steps = [each.verdict.outcome for each in question.walkthrough.worked]
    assert steps == ["incorrect", "correct", "correct"]
    [answer] = stored(store)
    assert answer.guided
    assert answer.verdict.message == "The answer is 0.7992. You did not count the intercept."


def test_steps_that_do_not_give_the_answer_lead_on_to_it_and_do_not_show_it(begin, store):
    quiz, question = begin(TWO_PARTS)
    question.guide()
    quiz.submit("20;40;60;80;100;120")
    quiz.submit("420")
    assert [each.step.name for each in question.walkthrough.worked] == ["doubled", "total"]
    assert (question.step, stored(store)) == (None, [])
    assert quiz.submit("420; not above").outcome == "correct"


def test_another_replaces_an_open_question_and_adds_to_an_answered_one(begin):
    quiz, first = begin(ADJUST)
    second = quiz.another()
    assert (quiz.questions, quiz.length) == ([second], 1)
    assert second.problem.given != first.problem.given
    quiz.submit("99")
    assert quiz.another().problem.recipe.template == "adjust"
    assert (len(quiz.questions), quiz.length, quiz.advance()) == (2, 2, None)


def test_retries_are_the_missed_and_skipped_with_new_seeds(begin):
    quiz, _ = begin(ADJUST, TWO_PARTS, STATEMENT)
    quiz.submit("0.7992")
    quiz.advance()
    quiz.submit("1; 1")
    quiz.advance()
    wrong, skipped = retried(quiz)
    assert (wrong.template, wrong.own_numbers, skipped.facts) == ("two-parts", (), ("mean-point",))
    assert wrong.seed != TWO_PARTS.seed


def test_practice_starts_where_show_does(logbook):
    targets = resolve(bank(), ["fit"])
    assert next(drill_by_name(bank(), logbook, ["fit"], 5)) == pick(bank(), targets, 5)


def test_a_code_is_asked_once_and_then_others_like_it(logbook):
    first, *rest = islice(drill_by_name(bank(), logbook, [draw(bank(), ADJUST).code], 5), 3)
    assert first == ADJUST
    assert [(each.template, each.own_numbers) for each in rest] == [("adjust", ())] * 2


def test_practice_goes_on_after_a_faulty_file(logbook):
    recipes, drawn = drill_by_name(bank(), logbook, ["lines"], 1), ""
    for _ in range(40):
        try:
            next(recipes)
            drawn += "+"
        except TutorError:
            drawn += "!"
    assert "!+" in drawn


def test_an_answer_that_cannot_be_saved_has_no_verdict_and_cannot_be_changed(begin, store):
    quiz, question = begin(ADJUST)
    store.run("PRAGMA query_only = ON")
    with pytest.raises(TutorError):
        quiz.submit("5")
    assert (question.answered, quiz.tally()) == (None, (0, 0))
    store.run("PRAGMA query_only = OFF")
    assert quiz.submit("0.7992").outcome == "incorrect"
    assert [each.typed for each in stored(store)] == ["5"]


def test_what_is_suspended_in_mid_quiz_is_not_scored_retried_or_asked_again(store, logbook):
    code = draw(bank(), ADJUST).code
    recipes = drill_by_name(bank(), logbook, [code, code, "fit"], 1)
    quiz = Quiz(bank(), recipes, Rules(None), logbook)
    problem = quiz.advance().problem
    quiz.submit("5")
    suspend(store, problem, "adjust", logbook.now())
    assert (retried(quiz), quiz.tally()) == ([], (0, 0))
    with pytest.raises(TutorError, match="suspended"):
        quiz.another()
    problems = [quiz.advance().problem for _ in range(8)]
    assert {each.recipe.template for each in problems} == {"long-table", "two-parts"}
    for each in problems:
        suspend(store, each, each.recipe.template, logbook.now())
    assert quiz.advance() is None


def test_an_answer_is_stored_with_the_quizs_purpose(begin, store):
    begin(ADJUST, purpose="checkup")[0].submit("5")
    assert [each.purpose for each in stored(store)] == ["checkup"]


def test_time_away_from_a_question_is_not_charged_to_it(begin, store):
    quiz, _ = begin(ADJUST)
    quiz.stop_clock()
    quiz.start_clock()
    quiz.submit("5")
    assert stored(store)[0].seconds == 14


def test_an_answer_taken_back_after_its_solution_cannot_be_given_again(begin, store):
    quiz, _ = begin(ADJUST)
    quiz.submit("7992")
    quiz.undo()
    quiz.submit("0.7992")
    assert (stored(store), quiz.tally(), quiz.can_undo) == ([], (0, 0), False)
    assert [each.template for each in retried(quiz)] == ["adjust"]


def test_undo_takes_only_the_last_answer_and_only_until_the_next_question_is_done(begin, store):
    quiz, _ = begin(ADJUST, ADJUST, ADJUST, ADJUST, ADJUST)
    for text in ("0.7992", "5"):
        quiz.submit(text)
        quiz.advance()
    quiz.undo()
    assert [each.typed for each in stored(store)] == ["0.7992"]
    assert not quiz.can_undo
    quiz.submit("6")
    quiz.advance()
    quiz.advance()
    assert not quiz.can_undo


def test_an_answer_taken_back_before_its_feedback_is_asked_again_and_no_question_is_lost(
    begin, store
):
    quiz, first = begin(ADJUST, STATEMENT, feedback_at_end=True)
    quiz.submit("7992")
    second = quiz.advance()
    assert quiz.undo() is first
    quiz.submit("0.7992")
    assert quiz.advance() is second
    assert quiz.advance() is None
    assert [each.typed for each in stored(store)] == ["0.7992"]


def test_an_undo_that_cannot_be_saved_changes_nothing(begin, store):
    quiz, _ = begin(ADJUST)
    quiz.submit("5")
    store.run("PRAGMA query_only = ON")
    with pytest.raises(TutorError):
        quiz.undo()
    assert (quiz.tally(), len(stored(store))) == ((0, 1), 1)


def test_ans_carries_through_parts_and_steps_but_not_to_the_next_question(begin):
    quiz, question = begin(TWO_PARTS, ADJUST)
    question.guide()
    assert quiz.submit("20; 2ans; ans+20; ans+20; ans+20; ans+20").outcome == "correct"
    assert quiz.submit("ans + 300").outcome == "correct"
    assert quiz.submit("ans; 2").outcome == "correct"
    quiz.advance()
    assert quiz.submit("ans").outcome == "unreadable"
