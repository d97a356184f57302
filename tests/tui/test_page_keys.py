from textual.widgets import OptionList

from srmtutor.tui.widgets.menu import Menu
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST


async def test_a_page_key_before_the_menu_of_actions_is_laid_out_is_ignored():
    async with opened(ADJUST) as learner:
        await learner.press("f1")
        await learner.until("Hint")
        actions = learner.app.screen.query_one(OptionList)
        actions.display = False
        await learner.press()
        actions.set_options(["One", "Two"]).highlighted = 0
        await learner.press("pagedown")
        assert actions.highlighted == 0


async def test_a_page_key_on_a_list_with_no_size_is_ignored():
    async with opened(ADJUST) as learner:
        menu = Menu("One", "Two")
        menu.display = False
        await learner.app.screen.mount(menu)
        menu.highlighted = 0
        menu.action_page_down()
        assert menu.highlighted == 0
