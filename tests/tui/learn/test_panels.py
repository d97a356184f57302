from srmtutor.problems.formula_sheet import sheet_formulas
from srmtutor.render.pages import formula_blocks
from srmtutor.tui.widgets.blocks import FittedView
from tests.drawn import BANK
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST

WINDOWS = (120, 30)


def row(learner, start):
    return next(cells for line in learner.lines if (cells := line[81:119].split())[:1] == [start])


async def test_a_table_opens_beside_the_question_and_typing_goes_on():
    async with opened(ADJUST, ADJUST, size=WINDOWS) as learner:
        await learner.press("7", "f3", "9")
        assert "With n = 30" in learner.sees
        assert learner.app.focused.value == "79"
        assert row(learner, "1.9") == ["1.9", "0.9713", "0.9719", "0.9726", "0.9732", "0.9738"]
        assert "more: ↓ PgDn" in learner.sees
        await learner.click("f3 Columns 0.05 to 0.09")
        assert (row(learner, "z")[2], row(learner, "1.9")[2]) == ("0.06", "0.9750")
        await learner.press("pagedown")
        assert (row(learner, "z")[5], row(learner, "3.4")[5]) == ("0.09", "0.9998")
        await learner.press("f4")
        assert row(learner, "1") == ["1", "3.078", "6.314", "12.706", "31.821", "63.657"]
        await learner.press("f5")
        assert (row(learner, "df")[2], row(learner, "1")[2]) == ("0.050", "3.841")
        await learner.press("escape")
        assert "3.841" not in learner.sees
        assert learner.app.focused.value == "79"


async def test_the_formulas_and_the_summary_open_beside_and_then_as_a_full_page():
    async with opened(ADJUST, size=WINDOWS) as learner:
        for key, words in (("f2", "Adjusted R² from R²"), ("f6", "Adjusting charges")):
            await learner.press(key)
            await learner.until(words)
            assert "With n = 30" in learner.sees
            await learner.press(key)
            await learner.until(words)
            assert "With n = 30" not in learner.sees
            await learner.press("escape")


async def test_a_verdict_shows_beside_a_panel_which_the_next_question_closes():
    async with opened(ADJUST, ADJUST, size=(180, 50)) as learner:
        await learner.press("f3")
        assert "0.9713  0.9719  0.9726  0.9732  0.9738  0.9744  0.9750" in learner.sees
        await learner.type("5", "enter")
        assert "df = n - k - 1 = 30 - 3 - 1 = 26" in learner.sees
        await learner.press("enter")
        assert "0.9713" not in learner.sees


async def test_a_panel_follows_the_terminals_width_and_closes_when_there_is_no_room():
    async with opened(ADJUST, size=(180, 50)) as learner:
        await learner.press("f3")
        await learner.resize(*WINDOWS)
        await learner.until("f3 Columns 0.05 to 0.09")
        await learner.resize(80, 24)
        await learner.until("esc Leave")
        assert "0.9713" not in learner.sees


def test_no_formula_is_cut_in_two_in_a_narrow_panel():
    width = 37
    for skill in map(BANK.skill, BANK.entries):
        for formula in sheet_formulas(skill):
            lines = FittedView().lay_out(formula_blocks(formula), width)
            assert max(map(len, lines)) <= width, formula.title
