import pytest
from textual import events

from srmtutor.model.blocks import Text
from srmtutor.model.recipe import Recipe
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.store.history import past_attempts
from srmtutor.tui.widgets.blocks import BlocksView
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST, LONG, STATEMENT, TWO_PARTS


async def test_the_box_calculates_and_a_mistake_is_named_above_the_solution():
    async with opened(ADJUST) as learner:
        assert "Fit [b]R²[/b]" in learner.sees
        assert "adjust:1" not in learner.sees
        await learner.type("log(1) + 29/27")
        assert "= 1.0740741" in learner.sees
        assert "Read as ln(1) + 29/27" in learner.sees
        await learner.press("ctrl+r")
        await learner.type("1 - .18ans", "enter")
        assert "The answer is 0.7992. You did not count the intercept." in learner.sees
        assert "df = n - k - 1 = 30 - 3 - 1 = 26" in learner.sees
        assert "✓ 0   ✗ 1" in learner.sees
        await learner.press("ctrl+t")
        assert "2 of 2" in learner.sees


async def test_a_hint_a_guess_and_a_second_try_reach_the_summary():
    async with opened(ADJUST) as learner:
        await learner.press("f7", "f9")
        assert "Hint: It is what R² leaves over." in learner.sees
        assert "Marked as a guess" in learner.sees
        await learner.type("0.80", "enter")
        assert "You have one more try" in learner.sees
        learner.app.focused.clear()
        await learner.type("0.7992", "enter", "enter")
        assert "1 of 1 right" in learner.sees
        assert "hint, guess" in learner.sees


async def test_under_a_long_question_the_box_and_then_the_verdict_are_in_view():
    async with opened(LONG) as learner:
        assert "Answer (a whole number)" in learner.sees
        assert "↓ PgDn" in learner.sees
        await learner.type("999", "enter")
        assert "The answer is" in learner.sees
        assert "That is the whole spread." in learner.sees
        await learner.press("pageup", "pageup")
        assert "Claims" in learner.sees


async def test_the_solution_moves_beside_the_question_when_the_terminal_widens():
    async with opened(ADJUST) as learner:
        await learner.type("5", "enter")
        await learner.resize(160, 45)
        [line] = [line for line in learner.lines if "Count the degrees" in line]
        assert line.index("With n = 30") < 80 < line.index("Count the degrees")


async def test_each_part_has_a_box_and_options_are_listed():
    async with opened(TWO_PARTS) as learner:
        assert "Answer" in learner.sees
        assert "1 = Above, 2 = Not above" in learner.sees
        await learner.type("420", "enter")
        await learner.type("2", "enter")
        assert "Correct." in learner.sees


async def test_choices_are_picked_by_letter_arrow_or_mouse():
    async with opened(STATEMENT, ADJUST) as learner:
        assert "Answer" in learner.sees
        await learner.press("b")
        assert "▶ B)" in learner.sees
        await learner.press("up")
        assert "▶ A)" in learner.sees
        await learner.press("enter")
        assert "The residuals add up to zero." in learner.sees
        await learner.press("enter", "ctrl+o", "tab")
        await learner.type("2+3")
        assert "= 5" in learner.sees
        await learner.click("0.7992")
        await learner.click("0.7992")
        assert "Correct." in learner.sees


async def test_guided_steps_follow_a_slip_and_end_with_the_real_answer():
    async with opened(TWO_PARTS) as learner:
        await learner.press("f8")
        assert "Step 1 of 2: Double each." in learner.sees
        await learner.type("20;40;60;80;100;125", "enter")
        await learner.type("425", "enter")
        assert "Right, given your earlier slip." in learner.sees
        await learner.type("420;2", "enter")
        assert "Correct. The answer is Total: 420; Not above." in learner.sees


async def test_feedback_can_wait_for_the_summary_which_retries_the_misses():
    async with opened(ADJUST, TWO_PARTS, feedback_at_end=True) as learner:
        await learner.type("5", "enter")
        assert "2 of 2" in learner.sees
        assert "✗" not in learner.sees
        await learner.press("ctrl+n")
        assert "✗ wrong" in learner.sees
        assert "- skipped" in learner.sees
        await learner.press("enter")
        assert "The answer is 0.7992." in learner.sees
        await learner.press("escape", "r")
        assert "calculate the adjusted R²" in learner.sees
        assert "n = 30, k = 3 and R² = 0.82" not in learner.sees


async def test_a_question_that_cannot_be_drawn_is_a_message_and_the_quiz_goes_on():
    async with opened(Recipe(1, "missing"), ADJUST) as learner:
        assert "This question cannot be drawn." in learner.sees
        await learner.press("down", "f7", "enter")
        assert "calculate the adjusted R²" in learner.sees


async def test_every_key_in_the_footer_is_whole_and_can_be_clicked():
    async with opened(ADJUST) as learner:
        footer = learner.lines[-1]
        for label in ("enter Check", "^d I don't know", "esc Leave", "f7 Hint", "? All actions"):
            assert label in footer
        await learner.type("0.7992")
        await learner.click("enter Check")
        assert "Correct." in learner.sees


async def test_a_question_with_room_to_spare_does_not_scroll():
    async with opened(ADJUST) as learner:
        view = learner.app.screen.query(BlocksView).first()
        view.show([Text("x" * 39 + " " + "y" * 39)])
        await learner.press()
        assert "yyy" in learner.sees
        assert "PgDn" not in learner.sees


async def test_a_verdict_stays_in_view_when_enter_follows_the_letter_at_once():
    async with opened(LONG, choices=True) as learner:
        for key in ("a", "enter"):
            learner.app.post_message(events.Key(key, None))
        await learner.press()
        await learner.press()
        assert "Your answer: A" in learner.sees


async def test_steps_go_beside_the_question_on_a_wide_screen_and_under_it_otherwise():
    async with opened(ADJUST, size=(160, 45)) as learner:
        await learner.press("f8")
        await learner.type("27", "enter")
        assert next(x.index("You gave 27") for x in learner.lines if "You gave" in x) > 80
        await learner.resize(80, 24)
        assert learner.sees.count("You gave 27") == 1


async def test_a_complaint_about_an_unreadable_answer_goes_once_it_is_edited():
    async with opened(ADJUST) as learner:
        await learner.type("1+", "enter")
        [complaint] = [line for line in learner.lines if line.startswith(" !")]
        assert learner.sees.count(complaint.strip(" !.")) == 1
        await learner.type("2")
        assert not any(line.startswith(" !") for line in learner.lines)


@pytest.mark.parametrize("key", ["a", "down"])
async def test_a_complaint_that_no_choice_is_picked_goes_once_one_is(key):
    async with opened(STATEMENT) as learner:
        await learner.press("enter")
        assert "!  Answer with A or B" in learner.sees
        await learner.press(key)
        assert "!" not in learner.sees


async def test_a_note_written_after_the_verdict_is_stored_with_the_answer():
    async with opened(ADJUST) as learner:
        await learner.type("5", "enter", "ctrl+n")
        await learner.press(*"df", "enter")
        assert "Your note: df" in learner.sees
        assert [each.note for each in past_attempts(learner.app.store)] == ["df"]


async def test_a_key_can_be_suspended_when_feedback_comes_at_the_end():
    async with opened(ADJUST, feedback_at_end=True) as learner:
        await learner.type("5", "enter")
        for key in ("enter", "ctrl+k", "enter", "escape"):
            await learner.press(key)
        assert "Suspended" in learner.sees
        assert learner.app.logbook.suspended() == {"adjust"}


@pytest.mark.parametrize("key", ["down", "enter", "escape"])
async def test_a_key_that_comes_while_a_screen_opens_waits_for_it(key):
    async with opened(ADJUST) as learner:
        app = learner.app
        opening = app.quiz_screen([STATEMENT, ADJUST], Rules(2))
        app.push_screen(opening)
        await app.on_event(events.Key(key, None))
        await learner.press()
        assert [each.problem.recipe for each in opening.quiz.questions] == [STATEMENT]
        assert (app.screen is opening) == (key != "escape")


async def test_the_sitting_can_be_paged_back_through_without_losing_what_is_typed():
    async with opened(ADJUST, STATEMENT, ADJUST) as learner:
        await learner.type("5", "enter", "enter", "a", "enter", "left")
        assert "Your answer: 5" in learner.sees
        await learner.press("escape", "enter")
        await learner.type("0.79", "left", "ctrl+b")
        assert "Your answer: A" in learner.sees
        await learner.press("left")
        assert "Your answer: 5" in learner.sees
        await learner.press("escape")
        assert learner.app.focused.value == "0.79"


async def test_ans_is_the_box_before_and_is_gone_under_the_next_question():
    async with opened(TWO_PARTS, ADJUST) as learner:
        await learner.press("f8")
        await learner.type("10", "ctrl+r")
        await learner.type("2ans", "enter")
        assert "ans = 20" in learner.sees
        for key in ("tab", "enter", "tab", "enter", "enter"):
            await learner.type("ans+20", key)
        await learner.type("ans+300", "enter")
        await learner.type("ans", "enter")
        await learner.type("2", "enter")
        assert "Correct. The answer is Total: 420" in learner.sees
        assert "✗ " not in "".join(learner.lines[1:])
        await learner.press("enter")
        assert "ans =" not in learner.sees


async def test_the_code_is_in_the_menu_and_under_the_solution():
    async with opened(ADJUST, size=(80, 40)) as learner:
        code = learner.app.screen.question.problem.code
        await learner.menu("code")
        assert learner.app.clipboard == code
        await learner.type("5", "enter")
        assert f"Code {code}" in learner.sees
