import threading

import pytest
from textual.events import Key

from srmtutor.bank.catalog import Bank
from srmtutor.search import cache
from srmtutor.tui import routes
from srmtutor.tui.app import Tutor
from tests.lessons import write_lesson
from tests.skills import write_skill
from tests.tui import fixed
from tests.tui.driving import opened, running


@pytest.fixture
def bank(tmp_path):
    write_skill(tmp_path, "say: Divide.", "say: Divide.\n        sheet: A quotient")
    write_lesson(tmp_path, "title: Traps", "title: '[b]Pitfalls'")
    return Bank(fixed.ROOT, [tmp_path])


async def open_find(learner):
    await learner.press("ctrl+x")
    await learner.app.workers.wait_for_complete()


@pytest.mark.parametrize(
    ("typed", "row", "opens"),
    [
        ("own skill", "Lesson   Own skill", "Page 1 of 7"),
        ("pitfalls", "Page     [b]Pitfalls", "Page 2 of 7"),
        ("FS", "Term     fair share", "fair share: What each one gets."),
        ("quotient", "Formula  A quotient", "Your own skills › Own skill"),
        ("own ratio", "Problem  Own ratio", "1 of 10"),
        ("twos", "Fact     Half of four is two.", "Your own skills › Own skill"),
    ],
)
async def test_a_result_opens_and_escape_comes_back_to_it(bank, typed, row, opens):
    async with opened(bank=bank) as learner:
        await open_find(learner)
        await learner.type(typed)
        await learner.click(row)
        if isinstance(learner.app.screen, routes.FindScreen):
            await learner.press("enter")
        await learner.until(opens)
        if row.startswith("Problem"):
            assert learner.app.screen.question.problem.recipe.template == "own-ratio"
        await learner.press("escape")
        assert row in learner.sees


async def test_enter_in_a_burst_of_keys_opens_the_result_of_all_that_was_typed(bank):
    async with opened(bank=bank) as learner:
        await open_find(learner)
        for key in (*"pitfalls", "enter"):
            learner.app.post_message(Key(key, None))
        await learner.until("Page 2 of 7")


async def test_find_opens_over_a_question_by_key_or_menu_and_keeps_the_answer():
    async with opened(fixed.ADJUST) as learner:
        await learner.type("0.79", "ctrl+x", "ctrl+x")
        assert "Type what you are looking for" in learner.sees
        await learner.press("escape")
        await learner.menu("find")
        assert "Type what you are looking for" in learner.sees
        await learner.press("escape")
        assert learner.app.focused.value == "0.79"


async def test_the_key_still_cuts_selected_text():
    async with opened(fixed.ADJUST) as learner:
        await learner.type("25", "shift+left", "ctrl+x")
        assert learner.app.focused.value == "2"


async def test_the_home_menu_opens_find_and_typing_goes_on_while_the_index_is_built(
    bank, monkeypatch
):
    build, may_finish = cache.build_image, threading.Event()
    monkeypatch.setattr(cache, "build_image", lambda each: may_finish.wait(30) and build(each))
    async with opened(bank=bank) as learner:
        await learner.click("Find anything")
        await learner.until("Making the index")
        await learner.type("quotient")
        may_finish.set()
        await learner.until("Formula  A quotient")


async def test_a_mock_exam_and_its_tables_have_no_find():
    app = Tutor(Bank(), lambda: routes.ExamStartScreen(seed=1, questions=5))
    async with running(app) as learner:
        await learner.press("enter")
        for key, screen in (("a", "ExamScreen"), ("f3", "TablesScreen")):
            await learner.press(key, "ctrl+x")
            assert type(app.screen).__name__ == screen
            await learner.menu()
            await learner.type("find")
            await app.workers.wait_for_complete()
            assert "Find a lesson" not in learner.sees
            await learner.press("escape")
