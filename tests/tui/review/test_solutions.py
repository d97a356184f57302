from srmtutor.study.store.history import past_attempts
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST, LONG, STATEMENT, TWO_PARTS


async def test_a_summarys_solutions_can_be_turned_flagged_noted_and_tried_again():
    async with opened(ADJUST, TWO_PARTS, feedback_at_end=True) as learner:
        await learner.type("5", "enter", "ctrl+n")
        await learner.press("enter", "ctrl+f", "ctrl+n")
        await learner.press(*"df", "enter", "right")
        assert "2 of 2" in learner.lines[0]
        assert "Your answer: none" in learner.sees
        assert "Flag" not in learner.sees
        await learner.press("left")
        assert "Your note: df" in learner.sees
        await learner.press("ctrl+t")
        assert "Answer (4 decimals)" in learner.sees
        await learner.press("escape", "escape")
        assert "flagged" in learner.sees
        [past] = past_attempts(learner.app.store)
        assert (past.flagged, past.note) == (True, "df")


async def test_a_summary_does_not_offer_to_retry_what_has_just_been_suspended():
    async with opened(ADJUST, feedback_at_end=True) as learner:
        await learner.type("5", "enter")
        assert "Retry the misses" in learner.sees
        for key in ("enter", "ctrl+k", "enter", "escape", "escape"):
            await learner.press(key)
        assert "Summary" in learner.sees
        assert "Retry the misses" not in learner.sees


async def test_the_review_list_follows_the_solution_that_is_turned_to():
    async with opened(ADJUST, STATEMENT) as learner:
        await learner.type("5", "enter", "enter", "a", "enter", "escape")
        await learner.press("ctrl+r", "enter", "right", "escape", "enter")
        assert "Your answer: 5" in learner.sees


async def test_every_tag_is_shown_and_the_code_is_under_the_solution():
    async with opened(ADJUST) as learner:
        await learner.type("5", "f9", "enter", "ctrl+f", "ctrl+k")
        await learner.press("enter", "escape")
        assert "⚑ Flagged  ·  Suspended  ·  Marked as a guess" in learner.sees
        await learner.press("pagedown")
        assert learner.app.screen.question.problem.code in learner.sees


async def test_a_past_solution_opens_at_the_top_of_its_question():
    async with opened(LONG, ADJUST) as learner:
        first_line = learner.lines[1][:70]
        await learner.press("ctrl+d")
        assert first_line not in learner.sees
        await learner.press("enter", "ctrl+b")
        assert "Solution ›" in learner.lines[0]
        assert first_line in learner.sees
