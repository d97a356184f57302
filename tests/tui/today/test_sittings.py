import re
from functools import partial

import pytest
from textual import events

from srmtutor.model.problem import LETTERS
from srmtutor.problems.formula_sheet import sheet_formulas
from srmtutor.study.learner.time_spent import minutes_spent
from srmtutor.study.practice.activities import Ask, Recite, Teach
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.reading.reader import Reader
from srmtutor.study.records import Attempt, Reading, Recall
from srmtutor.study.store.ledger import stored
from srmtutor.study.store.observations import observations_today
from srmtutor.study.store.preferences import Preferences, save_preferences
from srmtutor.study.today import checkup
from srmtutor.tui import routes
from srmtutor.tui.app import Tutor
from srmtutor.tui.learn import lesson
from tests.drawn import BANK
from tests.study.answering import at
from tests.tui.driving import running
from tests.tui.fixed import ADJUST, STATEMENT, bank


def sitting(*steps):
    return running(Tutor(bank(), (steps, Rules(None))))


def beginners_day(store):
    save_preferences(store, Preferences(choices=True, is_new=True), at())
    return running(Tutor(BANK, lambda: routes.TodayScreen(1)))


async def answer(learner, right=True):
    key = learner.app.screen.question.problem.key
    await learner.press(LETTERS[key if right else abs(key - 1)], "enter", "enter")


async def test_a_sitting_gives_a_lesson_reasons_cards_and_a_summary(store):
    cards = Recite(tuple(sheet_formulas(bank().skill("fit"))[:1]))
    async with sitting(Teach("fit", "New"), Ask(ADJUST, "New skill"), cards) as learner:
        assert "Adjusting charges" in learner.sees
        await learner.press("enter")
        assert "New skill › Fit" in learner.lines[0]
        await learner.type("5", "enter", "enter")
        assert "adjusted = 1 -" not in learner.sees
        await learner.press("enter")
        assert "adjusted = 1 -" in learner.sees
        await learner.press("2", "enter")
        assert "Lessons: 1. Formula cards: 1." in learner.sees
    assert [each.skill for each in stored(store, Reading)] == ["fit"]
    assert [each.rating for each in stored(store, Recall)] == ["hard"]


@pytest.mark.parametrize(
    ("key", "shown"), [("ctrl+n", "2   ✓ 0"), ("ctrl+d", "1   ✓ 0   ✗ 1"), ("escape", "Menu")]
)
async def test_a_key_on_the_heels_of_a_lesson_acts_on_the_question_after_it(key, shown):
    async with sitting(Teach("fit", "New"), ADJUST, STATEMENT) as learner:
        for each in ("enter", key):
            learner.app.post_message(events.Key(each, None))
        await learner.press()
        await learner.press()
        assert shown in learner.sees


@pytest.mark.parametrize(("skill", "summary_only"), [("broken", False), ("fit", True)])
async def test_a_faulty_lesson_or_a_summary_is_recorded_once(store, skill, summary_only):
    async with sitting(Teach(skill, "New", summary_only), ADJUST) as learner:
        await learner.press("enter")
        assert "Answer" in learner.sees
    assert [each.summary_only for each in stored(store, Reading)] == [True]


async def test_a_lesson_that_is_left_comes_back_and_one_that_is_skipped_does_not(store):
    async with beginners_day(store) as learner:
        await learner.press("enter")
        first = learner.app.screen.skill
        await learner.press("escape")
        assert BANK.entries[first].title in learner.lines[3]
        await learner.press("enter")
        assert "^k I know this" in learner.sees
        await learner.press("ctrl+n")
        assert "New skill ›" in learner.lines[0]
        assert "45 min left" in learner.lines[0]
        await learner.press("t")
        assert "The answer is" in learner.sees
        await learner.press("escape")
        assert BANK.entries[first].title not in learner.lines[3]
    assert [each.skill for each in stored(store, Reading)] == [first]


@pytest.mark.parametrize("right", [True, False])
async def test_a_lesson_is_passed_over_only_if_it_is_tested_out_of(store, right):
    async with beginners_day(store) as learner:
        await learner.press("enter")
        first = learner.app.screen.skill
        await learner.press("ctrl+k")
        assert "Hint" not in learner.sees
        while "Result" not in learner.lines[0]:
            await answer(learner, right)
        assert ("You tested out of" if right else "Not yet") in learner.sees
        await learner.press("enter")
        await learner.press()
        assert (learner.app.screen.skill != first) == right


async def test_the_checkup_takes_one_key_gives_no_help_and_can_be_left(store):
    async with running(Tutor(BANK, lambda: routes.CheckUpScreen(1))) as learner:
        await learner.press("f7", "f8", "f6", "f2", "ctrl+n", "ctrl+t")
        assert "Question 1 " in learner.lines[0]
        await learner.press("t", "F", "a", "x")
        await learner.click("I don't know (press X)")
        await learner.until("Question 6 ")
        assert "The answer is" not in learner.sees
        await learner.press("escape")
        assert "Too little evidence" in learner.sees
        await learner.press("g")
        assert "of 5 right" in learner.sees
        assert learner.sees.count("✗ don't know") == 2
    async with running(Tutor(BANK, lambda: routes.CheckUpScreen(2))) as learner:
        assert "Question 6 " in learner.lines[0]
    attempts = list(stored(store, Attempt))
    assert [each.typed for each in attempts] == ["A", "B", "A", "?", "?"]
    assert {(each.purpose, each.hinted) for each in attempts} == {("checkup", False)}


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
@pytest.mark.parametrize("is_checkup", [True, False])
async def test_only_the_tables_can_be_looked_up_during_a_test(size, is_checkup):
    entries = list(BANK.entries.values())[:2]

    def opening():
        return routes.CheckUpScreen(1) if is_checkup else routes.TestingOutScreen(entries)

    async with running(Tutor(BANK, opening), size) as learner:
        test = learner.app.screen
        await learner.press("ctrl+d", *([] if is_checkup else ["enter"]))
        look_ups = ("ctrl+x", "f2", "f6", "ctrl+g", "ctrl+y", "ctrl+b")
        await learner.press(*look_ups)
        assert (learner.app.screen, test.panel) == (test, None)
        await learner.press("f4", *look_ups)
        assert "12.706" in learner.sees
        offered = {each.description for each in learner.app.screen.usable_keys()}
        assert not offered & {"Find", "Formulas", "Lesson", "Glossary"}


async def test_a_checkup_ends_by_itself_and_leads_to_today(monkeypatch):
    monkeypatch.setattr(checkup, "MINUTES", 1.4)
    async with running(Tutor(BANK, lambda: routes.CheckUpScreen(1), at)) as learner:
        await learner.press(*"ttttt")
        assert "Result" in learner.lines[0]
        await learner.press("enter")
        assert isinstance(learner.app.screen_stack[1], routes.TodayScreen)


async def test_not_knowing_is_offered_in_practice_and_shown_in_words():
    async with sitting(ADJUST, STATEMENT) as learner:
        await learner.click("^d I don't know")
        assert "Your answer: I don't know" in learner.sees
        assert "The answer is 0.799" in learner.sees
        await learner.press("enter", "f")
        assert "▶ B) False" in learner.sees
        await learner.press("escape", "ctrl+r")
        assert "I don't know" in learner.sees


async def test_a_beginner_starts_at_the_units_opening_and_resumes_past_it(store):
    async with beginners_day(store) as learner:
        assert "the road ahead › Welcome" in learner.lines[0]
        await learner.press("enter")
        assert "New skill › Types of learning problem" in learner.lines[0]
        assert re.search(r"About \d+ min · Page 1 ", learner.lines[0])
        await learner.press("right", "escape")
        await learner.press("enter")
        assert "Types of learning problem" in learner.lines[0]
        assert "Page 2 of" in learner.lines[0]
    assert all(each.partial for each in stored(store, Reading))


@pytest.mark.parametrize("way_out", ["escape", "ctrl+n", "ctrl+q"])
async def test_the_time_on_a_lesson_counts_however_it_is_left(store, monkeypatch, way_out):
    elapsed = 0
    monkeypatch.setattr(lesson, "Reader", partial(Reader, clock=lambda: elapsed))
    tutor = Tutor(BANK, ([Teach("bayes-classifier", "New")], Rules(None)), at)
    async with running(tutor) as learner:
        await learner.press("right")
        elapsed += 7 * 60
        await learner.press(way_out)
    assert minutes_spent(observations_today(store, at().astimezone())) == pytest.approx(7)


async def test_a_units_last_lesson_is_read_to_its_foot_and_leads_to_the_closing(store):
    step = Teach("bayes-classifier", "New", with_unit=True)
    async with running(Tutor(BANK, ([step], Rules(None)))) as learner:
        await learner.press("end")
        assert "Reading: ISL" not in learner.sees
        await learner.press("enter")
        assert "Reading: ISL" in learner.sees
        await learner.press("enter")
        assert "looking back" in learner.lines[0]
        await learner.press("end", "t")
        assert "Your answer: A" in learner.sees
        await learner.press("enter")
        assert "Lessons: 1." in learner.sees
    assert [each.skill for each in stored(store, Reading)] == ["bayes-classifier"]


async def test_a_statement_has_no_numeral_and_offers_enter_only_once_a_choice_is_picked(store):
    async with running(Tutor(BANK, lambda: routes.CheckUpScreen(1))) as learner:
        await learner.press("enter")
        assert "T for true" in learner.sees
        assert not re.search(r"^ I\. |enter Check|A or B", learner.sees, re.MULTILINE)
        await learner.press("down")
        assert "enter Check" in learner.lines[-1]
        await learner.press("enter")
        assert "Question 2 " in learner.lines[0]
