import asyncio
from importlib import import_module
from pkgutil import walk_packages

import pytest
from textual.events import Click, Key

from srmtutor import tui
from srmtutor.study.store.history import past_attempts
from srmtutor.tui.page import HELP, Page
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST


def kinds_of(kind):
    for each in kind.__subclasses__():
        yield each
        yield from kinds_of(each)


def test_every_function_key_and_chord_of_every_screen_is_in_its_menu():
    for module in walk_packages(tui.__path__, "srmtutor.tui."):
        import_module(module.name)
    pages = [each for each in kinds_of(Page) if "BINDINGS" in vars(each)]
    assert len(pages) > 15
    for page in pages:
        for each in page.BINDINGS:
            if all(key.startswith("ctrl+") or key[1:].isdigit() for key in each.key.split(",")):
                assert each.description, (page, each.key)
                assert HELP.key in [other.key for other in page.BINDINGS], page


async def test_the_menu_opens_over_a_box_and_lists_only_what_can_be_done_now():
    async with opened(ADJUST) as learner:
        await learner.type("0.79")
        await learner.menu()
        assert "f7      Show a hint" in learner.sees
        assert "Flag" not in learner.sees
        await learner.click("Show a hint")
        await learner.press()
        assert "Hint: It is what R² leaves over." in learner.sees
        assert learner.app.focused.value == "0.79"


async def test_a_burst_of_keys_runs_the_action_that_was_typed():
    async with opened(ADJUST) as learner:
        await learner.type("5", "enter")
        for key in ("question_mark", *"flag", "enter"):
            learner.app.post_message(Key(key, "?" if key == "question_mark" else None))
        await learner.until("⚑ Flagged")
        assert past_attempts(learner.app.store)[0].flagged


async def test_the_menu_leads_to_places_with_no_key_and_to_advice():
    async with opened() as learner:
        await learner.menu("help")
        assert "to pick a skill in place of Today" in learner.sees
        await learner.press("escape")
        await learner.menu("suspended")
        assert "Nothing is suspended." in learner.sees


@pytest.mark.parametrize("before", [(), ("question_mark",)])
async def test_ctrl_c_quits_from_a_box_or_the_menu(before):
    async with opened(ADJUST) as learner:
        await learner.type("5", *before)
        await learner.pilot.press("ctrl+c")
        assert learner.app.return_code == 0


async def test_ctrl_c_copies_a_selection_before_it_quits():
    async with opened(ADJUST) as learner:
        await learner.type("25", "shift+left", "ctrl+c")
        assert (learner.app.clipboard, learner.app.return_code) == ("5", None)
        await learner.pilot.press("ctrl+c")
        assert learner.app.return_code == 0


async def test_a_double_click_on_check_does_not_also_press_next():
    async with opened(ADJUST, ADJUST) as learner:
        await learner.type("5")
        for chain in (1, 2):
            foot = learner.app.screen.query_one("KeyBar")
            style = learner.app.screen.get_style_at(2, 23)
            foot.post_message(Click(foot, 2, 0, 0, 0, 1, *[False] * 3, style=style, chain=chain))
            await learner.press()
            await learner.press()
        assert "The answer is" in learner.sees


@pytest.mark.parametrize(
    "burst",
    [
        ("escape", "h"),
        ("h", "i", "enter", "n"),
        ("h", "down", "up", "i", "n", "enter"),
        ("z", "z", "escape", "f1", "escape"),
    ],
)
async def test_keys_that_follow_the_menus_closing_go_to_the_screen_under_it(burst):
    async with opened(ADJUST) as learner:
        page = learner.app.screen
        await learner.menu()
        for key in (*burst, "end", "7"):
            learner.app.post_message(Key(key, None))
        async with asyncio.timeout(20):
            while not page.focused.value.endswith("7"):
                await learner.press()
        assert learner.app.screen is page


async def test_a_search_that_outlives_the_menus_list_does_not_end_the_app():
    async with opened(ADJUST) as learner:
        await learner.menu()
        await learner.app.screen.query("CommandList").remove()
        await learner.type("t")
        await learner.press("escape")
        await learner.type("0.7992", "enter")
        assert "Correct." in learner.sees
