from datetime import datetime, timedelta

from srmtutor.bank.catalog import Bank
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.study.paths import data_folder
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.store.history import past_attempts
from srmtutor.study.store.preferences import load_preferences
from srmtutor.study.store.suspensions import suspended
from srmtutor.tui.app import Tutor
from srmtutor.tui.review import past as review
from tests.study.answering import answer
from tests.tui.driving import Learner, opened
from tests.tui.fixed import ADJUST, ROOT, STATEMENT, bank


def days_ago(days):
    return datetime.now().astimezone() - timedelta(days)


async def test_the_settings_are_remembered(store):
    async with Tutor(bank(), clock=lambda: datetime(2027, 3, 1, 9)).run_test() as pilot:
        learner = Learner(pilot)
        await learner.press()
        await learner.press("ctrl+p")
        assert "Too little evidence" in learner.sees
        await learner.press("escape", "ctrl+s")
        await learner.type("03/04/2027", "enter")
        assert "4 March 2027 or 3 April 2027" in learner.sees
        learner.app.focused.clear()
        await learner.type("April 3", "tab", "5", "enter")
        assert "from 10 to 600" in learner.sees
        await learner.press("0", "tab", "down", "tab", "down", "tab")
        await learner.type("0.8", "enter")
        assert "A target must be a whole percent" in learner.sees
        learner.app.focused.clear()
        await learner.type("80 %", "tab", "down", "enter")
        assert "33 days to go" in learner.sees
    saved = load_preferences(store)
    assert (saved.minutes_a_day, saved.target, saved.is_new) == (50, 80, True)
    async with Tutor(bank(), ([ADJUST], Rules())).run_test() as pilot:
        await pilot.pause()
        assert not pilot.app.current_theme.dark
        assert "Answer with a letter" in Learner(pilot).sees


async def test_review_pages_and_filters_and_keeps_a_flag_and_a_note(store, monkeypatch):
    monkeypatch.setattr(review, "PAGE", 2)
    wrong = answer(store, draw(bank(), ADJUST), days_ago(3), right=False)
    for days in (2, 1):
        answer(store, draw(bank(), STATEMENT), days_ago(days))
    async with opened() as learner:
        await learner.press("ctrl+r", "right")
        assert "3 to 3 of 3" in learner.sees
        await learner.press("t", "w")
        assert "Straight lines, wrong" in learner.sees
        assert "1 to 1 of 1" in learner.sees
        await learner.press("enter", "ctrl+f", "ctrl+n")
        learner.app.focused.insert("Mind [b]E[Y]")
        await learner.press("enter")
        for shown in (f"Your answer: {wrong.typed}", "Flagged", "Your note: Mind [b]E[Y]"):
            assert shown in learner.sees
        await learner.press("ctrl+t")
        assert "calculate the adjusted R²" in learner.sees
        assert not learner.app.screen.question.problem.code.startswith("adjust:1:")
        await learner.press("escape", "escape", "w", "f")
        assert "✗ wrong ⚑ Fit [b]R²[/b]  note: Mind [b]E[Y]" in learner.sees
        assert "✓" not in learner.sees


async def test_a_key_that_looks_wrong_is_suspended_reported_and_restored(store):
    async with opened(ADJUST, Recipe(2, "adjust"), STATEMENT) as learner:
        await learner.type("5", "enter", "ctrl+f", "ctrl+k")
        await learner.press("enter")
        report = (data_folder() / "report-adjust.txt").read_text("utf-8")
        for part in ("Code: adjust:1:", "the adjusted R²", '"r2": 0.82', "Version: srmtutor 0."):
            assert part in report
        await learner.press("c")
        assert learner.app.clipboard == report.rstrip()
        assert "My answer: 5" in learner.sees
        await learner.press("escape")
        assert "Flagged  ·  Suspended" in learner.sees
        await learner.press("enter")
        assert "Ideas" in learner.lines[0]
        [past] = past_attempts(store)
        assert (past.flagged, past.counted) == (True, False)
        await learner.press("escape")
        await learner.menu("suspended")
        await learner.press("u")
        assert "adjust will be asked again" in learner.sees
    assert past_attempts(store)[0].counted


async def test_of_several_statements_only_the_one_chosen_is_suspended(store, tmp_path):
    facts = "".join(
        f"  - {{id: f{n}, right: Yes {n}., wrong: No {n}., why: So., reading: Frees 1}}\n"
        for n in range(3)
    )
    own = tmp_path / "mine.yaml"
    own.write_text(f"lesson: A.\nreading: Frees 1\nfacts:\n{facts}", encoding="utf-8")
    recipe = Recipe(1, form="three", facts=("f0", "f1", "f2"))
    async with Tutor(Bank(ROOT, [own]), ([recipe], Rules())).run_test() as pilot:
        learner = Learner(pilot)
        await learner.press()
        second = learner.app.screen.question.problem.statements[1]
        await learner.press("a", "enter", "ctrl+k", "down", "enter")
        assert second.text in learner.sees
    assert list(suspended(store)) == [second.fact]


async def test_a_frequent_mistake_is_one_key_from_its_drill():
    async with opened(ADJUST) as learner:
        await learner.type("0.8067", "enter", "escape", "ctrl+p", "5", "pagedown", "pagedown")
        assert "[4] 1× in Fit [b]R²[/b]. You did not count the intercept." in learner.sees
        await learner.press("4")
        assert "1 of 5" in learner.sees
        assert "calculate the adjusted R²" in learner.sees
