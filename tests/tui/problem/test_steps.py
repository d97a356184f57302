from tests.tui.driving import opened
from tests.tui.fixed import ADJUST


async def test_steps_passed_take_a_line_each_so_that_the_question_stays_in_view():
    async with opened(ADJUST) as learner:
        await learner.press("f8")
        await learner.type("27", "enter")
        assert "df = n - k - 1 = 30 - 3 - 1 = 26" in learner.sees
        await learner.type("0.18", "enter")
        assert "df = n - k - 1" not in learner.sees
        first = next(
            n for n, line in enumerate(learner.lines) if "1  ✗  For df you gave 27." in line
        )
        assert "2  ✓  For left you gave 0.18." in learner.lines[first + 1]
        assert "With n = 30" in learner.sees
        await learner.resize(160, 45)
        assert "df = n - k - 1" in learner.sees


async def test_an_answer_reached_in_steps_has_no_more_digits_than_the_step_showed():
    async with opened(ADJUST) as learner:
        await learner.press("f8")
        for typed in ("26", "0.18", "1 - .18*29/26"):
            await learner.type(typed, "enter")
        assert "Your answer: 0.79923077" in map(str.strip, learner.lines)


async def test_a_found_slip_shows_its_line_above_the_right_one():
    async with opened(ADJUST) as learner:
        await learner.type("1 - .18*29/25", "enter")
        assert "That way: df = n - k - 2 = 30 - 3 - 2 = 25" in learner.sees
        assert "Right:    df = n - k - 1 = 30 - 3 - 1 = 26" in learner.sees


async def test_f8_flips_to_the_folded_working_and_back_and_keeps_the_typing():
    async with opened(ADJUST) as learner:
        await learner.press("f8")
        assert "f8" not in learner.lines[-1]
        await learner.type("26", "enter")
        await learner.type("0.1")
        assert "df = n - k - 1" not in learner.sees
        await learner.click("f8 Working")
        assert "df = n - k - 1 = 30 - 3 - 1 = 26" in learner.sees
        await learner.press("f8")
        assert "df = n - k - 1" not in learner.sees
        assert learner.app.focused.value == "0.1"
