import re
from datetime import date, timedelta

from srmtutor.problems.draw import draw
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.store.preferences import load_preferences
from srmtutor.tui.app import Tutor
from tests.drawn import BANK
from tests.study.answering import answer, at
from tests.tui.driving import running
from tests.tui.fixed import ADJUST, bank


def first_opening(opening=None):
    return running(Tutor(bank(), opening, at, welcomes=True))


async def test_the_first_opening_asks_once_and_offers_the_checkup(store):
    async with first_opening() as learner:
        await learner.type("1 Jan 2020", "enter")
        assert "has already passed" in learner.sees
        learner.app.focused.clear()
        await learner.type("14 May", "enter")
        await learner.click("No, I have studied it")
        await learner.press("5", "enter")
        assert "from 10 to 600" in learner.sees
        await learner.type("0", "enter")
        await learner.press("enter")
        assert learner.app.screen.quiz.rules.purpose == "checkup"
    saved = load_preferences(store)
    assert (saved.exam_date, saved.is_new, saved.minutes_a_day) == (date(2027, 5, 14), False, 50)
    async with first_opening() as learner:
        assert "Start today's sitting" in learner.sees


async def test_a_beginner_is_told_when_the_lessons_will_not_fit_at_their_minutes(store):
    def said():
        return " ".join(learner.sees.split())

    async with running(Tutor(BANK, None, at, welcomes=True)) as learner:
        await learner.type(f"{at() + timedelta(days=30):%Y-%m-%d}", "enter")
        await learner.click("Yes, it is new to me")
        assert "They will not all fit at 45 minutes a day" in said()
        enough = re.search(r"All would need (\d+) minutes", said())[1]
        await learner.press(*enough)
        assert "not all fit" not in said()
        assert "lessons to take:" in said()
        await learner.press("enter")
    assert load_preferences(store).minutes_a_day == int(enough)


async def test_one_key_passes_the_welcome_by():
    async with first_opening() as learner:
        assert "When is your exam?" in learner.sees
        await learner.press("escape")
        assert "Start today's sitting" in learner.sees


async def test_neither_a_command_nor_a_learner_with_answers_is_held_up(store):
    async with first_opening(([ADJUST], Rules())) as learner:
        assert "Answer" in learner.sees
    answer(store, draw(bank(), ADJUST), at())
    async with first_opening() as learner:
        assert "Start today's sitting" in learner.sees
