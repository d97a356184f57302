import threading
from datetime import datetime, timedelta

import pytest
from msgspec.structs import replace

from srmtutor.problems.draw import draw
from srmtutor.study.store.exams import new_exam, save_exam
from srmtutor.study.store.preferences import Preferences, save_preferences
from srmtutor.tui.app import Tutor
from srmtutor.tui.home import screen
from srmtutor.tui.home.menu import DESTINATIONS
from tests.drawn import BANK
from tests.study.answering import answer
from tests.tui.driving import Learner, opened, running
from tests.tui.fixed import ADJUST, bank


async def test_home_offers_the_checkup_in_place_of_a_score_and_marks_the_skills(store):
    answer(store, draw(bank(), ADJUST), datetime.now().astimezone(), right=False)
    async with opened() as learner:
        assert "%" not in learner.sees
        for shown in ("First lines (3)", "○ Fit", "· Ideas", "● known"):
            assert shown in learner.sees
        await learner.click("Take the check-up")
        assert len(learner.app.screen_stack) == 3
        assert learner.app.screen.quiz.rules.purpose == "checkup"


async def test_the_day_turns_at_four_on_an_open_home_screen(store, monkeypatch):
    monkeypatch.setattr(screen, "DAY_CHECK_SECONDS", 0.05)
    now = datetime(2027, 3, 2, 3, 59).astimezone()
    save_preferences(store, Preferences(minutes_a_day=10), now)
    answer(store, draw(bank(), ADJUST), now.replace(hour=3, minute=0), seconds=600)
    async with running(Tutor(bank(), clock=lambda: now)) as learner:
        assert "Done for today" in learner.sees
        now = now.replace(hour=4, minute=0)
        await learner.until("Start today's sitting: 10 minutes")


async def test_home_works_while_the_model_is_rebuilt_and_then_opens_what_was_asked(monkeypatch):
    ready, load = threading.Event(), screen.load_overview
    monkeypatch.setattr(screen, "load_overview", lambda *given: ready.wait(30) and load(*given))
    async with Tutor(bank()).run_test() as pilot:
        learner = Learner(pilot)
        await pilot.press("i", "d", "ctrl+p")
        await pilot.pause(0.4)
        assert "Bringing your progress up to date" in learner.sees
        assert "Half written" not in learner.sees
        ready.set()
        await learner.until("Too little evidence")


async def test_a_unit_is_worked_through_or_tested_out_of():
    async with opened() as learner:
        await learner.press("down", "ctrl+t")
        assert "Adjusting charges" in learner.sees
        await learner.press("enter")
        assert "Next in the unit › Fit" in learner.lines[0]
        await learner.press("escape", "ctrl+k")
        assert "Skill 1 of 3" in learner.lines[0]
        await learner.press("ctrl+d", "escape")
        assert learner.sees.index("Not yet") < learner.sees.index("Fit")
        assert learner.sees.index("Not tested") < learner.sees.index("Ideas")


async def test_model_selection_is_one_key_away_and_a_wide_menu_shows_every_place():
    async with opened(bank=BANK, size=(120, 30)) as learner:
        assert all(label in learner.sees for label in DESTINATIONS)
        await learner.press("ctrl+o")
        assert learner.app.screen.skill in [
            each.id for each in BANK.skills_under("model-selection")
        ]


@pytest.mark.parametrize(
    ("days_left", "days_since_one", "is_suggested"),
    [(60, None, False), (8, None, True), (8, 3, False), (8, 7, True), (1, None, False)],
)
async def test_a_mock_is_suggested_weekly_near_the_exam(
    store, days_left, days_since_one, is_suggested
):
    now = datetime(2027, 3, 2, 12).astimezone()
    save_preferences(store, Preferences(exam_date=now.date() + timedelta(days_left)), now)
    if days_since_one:
        then = now - timedelta(days_since_one)
        exam = new_exam("Mock", [draw(bank(), ADJUST)], then, mock=True)
        save_exam(store, replace(exam, finished=then), [draw(bank(), ADJUST)])
    async with running(Tutor(bank(), clock=lambda: now)) as learner:
        assert "to go" in learner.sees
        assert ("Sit a mock" in learner.sees) == is_suggested


async def test_in_the_menu_enter_is_not_offered_as_the_start_of_today():
    async with opened() as learner:
        await learner.press("tab")
        assert "enter Open" in learner.lines[-1]
        assert "Start" not in learner.lines[-1]
        assert "┏━ Today" not in learner.sees
        await learner.press("tab")
        assert "enter Start" in learner.lines[-1]
        assert "┏━ Today" in learner.sees
