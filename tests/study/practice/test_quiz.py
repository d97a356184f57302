from itertools import count, islice
from unittest.mock import Mock

import pytest

from srmtutor import TutorError
from srmtutor.problems.names import pick, resolve
from srmtutor.study.practice.quiz import Practice, Quiz, Rules
from tests.tui.fixed import ADJUST, STATEMENT, TWO_PARTS, bank


def begin(*recipes, **rules):
    heard = []
    quiz = Quiz(bank(), recipes, Rules(len(recipes), **rules), heard.append, count(0, 7).__next__)
    return quiz, quiz.advance(), heard


def test_an_answer_is_reported_once_with_its_time_and_the_help_taken():
    quiz, question, heard = begin(ADJUST)
    question.hint()
    question.guessed = True
    quiz.submit("0.7992")
    quiz.submit("5")
    [answer] = heard
    assert (answer.text, answer.verdict.outcome, answer.seconds) == ("0.7992", "correct", 7)
    assert (answer.hinted, answer.guided, answer.guessed) == (True, False, True)


def test_only_the_first_imprecise_answer_gets_another_try():
    quiz, _, heard = begin(ADJUST)
    outcomes = [quiz.submit(text).outcome for text in ("0.80", "what", "0.80")]
    assert outcomes == ["imprecise", "unreadable", "incorrect"]
    assert len(heard) == 1


def test_hidden_choices_cannot_be_picked():
    assert begin(ADJUST)[0].submit("A").outcome == "unreadable"
    assert begin(ADJUST, choices=True)[0].submit("A").counts


def test_a_slip_followed_through_still_makes_the_final_answer_wrong():
    quiz, question, heard = begin(ADJUST)
    question.guide()
    for text in ("27", ".18", "1 - .18*29/27"):
        quiz.submit(text)
    steps = [each.verdict.outcome for each in question.walkthrough.worked]
    assert steps == ["incorrect", "correct", "correct"]
    [answer] = heard
    assert answer.guided
    assert answer.verdict.message == "The answer is 0.7992. You did not count the intercept."


def test_steps_that_do_not_give_the_answer_lead_on_to_it_and_do_not_show_it():
    quiz, question, heard = begin(TWO_PARTS)
    question.guide()
    quiz.submit("20;40;60;80;100;120")
    quiz.submit("420")
    assert [each.step.name for each in question.walkthrough.worked] == ["doubled", "total"]
    assert (question.step, heard) == (None, [])
    assert quiz.submit("420; not above").outcome == "correct"


def test_another_replaces_an_open_question_and_adds_to_an_answered_one():
    quiz, first, _ = begin(ADJUST)
    second = quiz.another()
    assert (quiz.questions, quiz.length) == ([second], 1)
    assert second.problem.given != first.problem.given
    quiz.submit("99")
    assert quiz.another().problem.recipe.template == "adjust"
    assert (len(quiz.questions), quiz.length, quiz.advance()) == (2, 2, None)


def test_retries_are_the_missed_and_skipped_with_new_seeds():
    quiz, _, _ = begin(ADJUST, TWO_PARTS, STATEMENT)
    quiz.submit("0.7992")
    quiz.advance()
    quiz.submit("1; 1")
    quiz.advance()
    wrong, skipped = quiz.retries()
    assert (wrong.template, wrong.own_numbers, skipped.facts) == ("two-parts", (), ("mean-point",))
    assert wrong.seed != TWO_PARTS.seed


def test_practice_starts_where_show_does():
    targets = resolve(bank(), ["fit"])
    assert next(Practice(bank(), targets, 5)) == pick(bank(), targets, 5)


def test_a_code_is_asked_once_and_then_others_like_it():
    first, *rest = islice(Practice(bank(), [ADJUST], 5), 3)
    assert first == ADJUST
    assert [(each.template, each.own_numbers) for each in rest] == [("adjust", ())] * 2


def test_practice_goes_on_after_a_faulty_file():
    recipes, drawn = Practice(bank(), resolve(bank(), ["lines"]), 1), ""
    for _ in range(40):
        try:
            drawn += "+" * bool(next(recipes))
        except TutorError:
            drawn += "!"
    assert "!+" in drawn


def test_an_answer_that_cannot_be_saved_has_no_verdict_and_cannot_be_changed():
    save = Mock(side_effect=[TutorError("full"), "attempt"])
    quiz = Quiz(bank(), [ADJUST], Rules(), save)
    question = quiz.advance()
    with pytest.raises(TutorError):
        quiz.submit("5")
    assert (question.answer, quiz.answered) == (None, 0)
    assert quiz.submit("0.7992").outcome == "incorrect"
    assert (question.answer.text, question.attempt) == ("5", "attempt")


def test_what_is_barred_in_mid_quiz_is_not_drawn_retried_or_asked_again():
    barred = set()
    recipes = Practice(bank(), [ADJUST, ADJUST, *resolve(bank(), ["fit"])], 1)
    quiz = Quiz(bank(), recipes, Rules(None), barred=lambda: barred)
    quiz.advance()
    barred.add("adjust")
    assert quiz.retries() == []
    with pytest.raises(TutorError, match="suspended"):
        quiz.another()
    asked = {quiz.advance().problem.recipe.template for _ in range(8)}
    assert asked == {"long-table", "two-parts"}
    barred |= asked
    with pytest.raises(TutorError, match="set aside"):
        quiz.advance()
