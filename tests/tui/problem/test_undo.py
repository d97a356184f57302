from srmtutor.problems.formula_sheet import sheet_formulas
from srmtutor.study.records import Recall
from srmtutor.study.store.history import past_attempts
from srmtutor.study.store.ledger import stored
from srmtutor.tui.today.cards import CardsScreen
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST, STATEMENT, bank


async def test_an_answer_taken_back_leaves_every_score():
    async with opened(ADJUST, ADJUST) as learner:
        await learner.type("7992", "enter", "ctrl+z")
        assert "Taken back" in learner.sees
        assert "✓ 0   ✗ 0" in learner.sees
        await learner.press("enter")
        await learner.type("0.7992", "enter", "enter")
        assert "1 of 1 right" in learner.sees
        assert "- taken back" in learner.sees
        assert [each.attempt.typed for each in past_attempts(learner.app.store)] == ["0.7992"]


async def test_under_the_next_question_undo_is_in_the_menu_and_ctrl_z_does_nothing():
    async with opened(ADJUST, ADJUST) as learner:
        await learner.type("5", "enter", "enter", "ctrl+z")
        assert len(past_attempts(learner.app.store)) == 1
        await learner.menu("undo")
        assert "Your last answer is taken back." in learner.sees
        assert past_attempts(learner.app.store) == []


async def test_with_feedback_at_the_end_undo_reopens_the_question_and_shows_no_solution():
    async with opened(ADJUST, STATEMENT, feedback_at_end=True) as learner:
        await learner.type("5", "enter", "ctrl+b")
        assert "The answer is" not in learner.sees
        await learner.press("ctrl+z")
        assert "1 of 2" in learner.sees
        await learner.type("0.7992", "enter")
        assert "2 of 2" in learner.sees


async def test_the_last_cards_rating_can_be_changed():
    async with opened() as learner:
        await learner.app.push_screen(CardsScreen(sheet_formulas(bank().skill("fit"))[:1]))
        await learner.press("enter", "4", "ctrl+z")
        assert "How did it go?" in learner.sees
        await learner.press("1")
        assert [each.rating for each in stored(learner.app.store, Recall)] == ["again"]


async def test_no_word_of_an_undo_is_left_over_the_next_question():
    async with opened(ADJUST, ADJUST) as learner:
        await learner.type("5", "enter", "ctrl+z")
        assert "Taken back: neither right nor wrong" in learner.sees
        await learner.press("enter")
        assert "taken back" not in learner.sees.lower()
        assert not learner.app._notifications


async def test_an_answer_with_a_note_is_not_taken_back():
    async with opened(ADJUST) as learner:
        await learner.type("7992", "enter", "ctrl+n")
        await learner.press(*"point", "enter", "ctrl+z")
        assert "would be lost" in learner.sees
        assert [each.note for each in past_attempts(learner.app.store)] == ["point"]
