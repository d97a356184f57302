from contextlib import asynccontextmanager

from srmtutor.study.store.history import count_attempts
from srmtutor.tui import routes
from tests.drawn import BANK
from tests.tui.driving import opened


@asynccontextmanager
async def asked_for_a_file():
    async with opened(bank=BANK) as learner:
        await learner.app.push_screen(routes.LabScreen())
        await learner.press()
        await learner.click("Your own data")
        yield learner


async def fit_the_sample(learner):
    await learner.press("enter")
    await learner.until("[y] cost")
    await learner.click("enter Fit")
    await learner.until("Degree 2, BIC's pick")


async def test_the_dials_turn_the_page_and_the_model():
    async with asked_for_a_file() as learner:
        await fit_the_sample(learner)
        assert "568.9*" in learner.sees
        await learner.click("►")
        assert "The top term, age²" in learner.sees
        await learner.press("tab", *["right"] * 5)
        await learner.until("The top term, age⁷")
        assert "Highest degree ◄ 7" in learner.sees
        await learner.press("a")
        await learner.type("old", "enter")
        assert "'age' needs a number" in learner.sees
        await learner.press("ctrl+u")
        await learner.type("90", "enter")
        await learner.until("Warning: age = 90 is outside the data")


async def test_one_key_starts_a_quiz_that_is_graded_but_not_recorded():
    async with asked_for_a_file() as learner:
        await fit_the_sample(learner)
        await learner.press("q")
        await learner.until("285572")
        await learner.type("0.6298", "enter")
        await learner.until("✓ 1")
        assert count_attempts(learner.app.store) == 0
        await learner.press("escape")
        assert "Degree 2, BIC's pick" in learner.sees


async def test_faults_are_shown_as_text_where_they_can_be_mended(tmp_path):
    path = tmp_path / "my data.csv"
    path.write_text("[b]y;same;x\n1,5;7;1\n2;7;2\n4;7;4\n3;7;5\n")
    async with asked_for_a_file() as learner:
        await learner.type("nowhere.csv", "enter")
        await learner.until("nowhere.csv cannot be read")
        await learner.press("ctrl+u")
        await learner.type(f'"{path}"', "enter")
        await learner.until("[ ] [b]y")
        await learner.press("y", "down", "x", "enter")
        await learner.until("'same' is constant")
        await learner.press("x", "down", "x", "enter")
        await learner.until("fitted to [b]y on 4 rows")
