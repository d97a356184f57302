"""Input that arrives while the screen is changing."""

from textual import events

from srmtutor.tui import routes
from srmtutor.tui.widgets.blocks import BlocksView
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST


async def test_a_click_on_text_that_has_just_been_removed_does_nothing():
    async with opened(ADJUST) as learner:
        app = learner.app
        text = app.screen.query(BlocksView).first()
        x, y = text.content_region.offset
        # The batch keeps the old layout, as the moment before the next frame does.
        with app.batch_update():
            await text.remove()
            await app.on_event(events.MouseDown(None, x, y, 0, 0, 1, False, False, False))
        await learner.type("0.7992", "enter")
        assert "Correct." in learner.sees


async def test_a_key_that_comes_back_unused_waits_for_a_screen_that_is_opening():
    async with opened(ADJUST) as learner:
        app, key = learner.app, events.Key("enter", None)
        key._set_forwarded()

        async def open_and_press():
            app.push_screen(routes.LabScreen())
            await app.on_event(key)

        app.call_later(open_and_press)
        await learner.until("Predict and run")
