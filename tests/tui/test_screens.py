from srmtutor.tui.app import Tutor
from tests.drawn import BANK
from tests.tui.driving import Learner, opened
from tests.tui.fixed import ADJUST


async def test_home_filters_the_skills_and_opens_a_lesson_and_its_practice():
    async with opened() as learner:
        assert "Half written" in learner.sees
        assert not learner.app.bank._skills
        await learner.type("r2")
        assert "Half written" not in learner.sees
        await learner.press("f6")
        assert "Adjusting charges E[Y] nothing, and a*b*c stays as it is." in learner.sees
        await learner.press("enter")
        assert "1 of 10" in learner.sees
        await learner.press("escape")
        assert "Build a quiz" in learner.sees


async def test_the_mouse_reaches_a_lesson_and_a_faulty_one_says_where():
    async with opened() as learner:
        await learner.click("Half written")
        await learner.click("f6 Lesson")
        assert "This lesson cannot be read." in learner.sees
        assert "broken.yaml" in "".join(learner.sees.split())


async def test_the_builder_sets_the_skills_length_answers_and_feedback():
    async with opened() as learner:
        await learner.click("Build a quiz")
        await learner.press("down", "space", "tab", "up", "tab", "down")
        await learner.click("At the end")
        for shown in ("[x] Fit", "[-] First lines", "(•) 5 questions", "(•) Choices", "(•) At the"):
            assert shown in learner.sees
        await learner.press("ctrl+n")
        assert learner.lines[0].rstrip().endswith("1 of 5")
        assert "Answer with a letter" in learner.sees


async def test_references_are_a_key_away_and_leave_the_typed_answer_alone():
    async with opened(ADJUST) as learner:
        await learner.type("0.79", "f2")
        assert "Adjusted R² from R²" in learner.sees
        await learner.press("f3", "end")
        assert "0.00   0.01" in learner.sees
        assert "3.4 0.9997" in learner.sees
        await learner.press("f4")
        assert "12.706" in learner.sees
        await learner.press("f5")
        assert "3.841" in learner.sees
        await learner.press("escape", "ctrl+l")
        assert learner.app.focused.value == "0.79"
        assert not learner.app.current_theme.dark


async def test_a_small_terminal_gets_a_message_until_it_grows():
    async with opened(ADJUST, size=(40, 10)) as learner:
        assert "too small" in learner.sees
        await learner.resize(80, 24)
        await learner.type("0.7992", "enter")
        assert "Correct." in learner.sees
        await learner.resize(10, 3)
        await learner.resize(80, 24)
        assert "Correct." in learner.sees


async def test_the_apps_own_keys_can_be_clicked_in_the_footer():
    async with opened() as learner:
        await learner.click("tab Menu")
        assert learner.app.focused.id == "destinations"
        await learner.click("Quit")
    assert learner.app.return_code == 0


async def test_the_last_skill_of_a_long_list_can_be_reached():
    async with Tutor(BANK).run_test(size=(80, 24)) as pilot:
        learner = Learner(pilot)
        await pilot.pause(0.3)
        await learner.press("down", *["pagedown"] * 22)
        assert list(BANK.entries.values())[-1].title in learner.sees
