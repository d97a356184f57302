"""Running the app on the small bank, and reading its screen."""

import asyncio
from contextlib import asynccontextmanager

from srmtutor.study.practice.quiz import Rules
from srmtutor.tui.app import Tutor
from srmtutor.tui.home.screen import OVERVIEW
from tests.tui import fixed


class Learner:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def sees(self):
        return "\n".join(self.lines)

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self._let_home_load()
        await self.pilot.pause()
        await self._let_home_load()

    async def _let_home_load(self):
        while any(each.group == OVERVIEW and not each.is_finished for each in self.app.workers):
            await self.pilot.pause(0.02)
            await self.pilot.pause()

    async def type(self, text, *keys):
        """All at once, since Pilot waits after each key."""
        self.app.focused.insert_text_at_cursor(text)
        await self.press(*keys)

    async def click(self, text):
        y = next(y for y, line in enumerate(self.lines) if text in line)
        await self.pilot.click(offset=(self.lines[y].index(text), y))
        await self.press()

    async def until(self, text):
        async with asyncio.timeout(30):
            while text not in self.sees:
                await self.press()

    async def menu(self, words=""):
        """Open the menu of actions, and run the one that any `words` find."""
        await self.press("question_mark")
        await self.app.workers.wait_for_complete()
        await self.press()
        if words:
            await self.type(words, "enter")
            await self.press()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.pilot.pause(0.05)


@asynccontextmanager
async def running(app, size=(80, 24)):
    async with app.run_test(size=size) as pilot:
        learner = Learner(pilot)
        await learner.press()
        yield learner


def opened(*recipes, size=(80, 24), bank=None, **rules):
    app = Tutor(bank or fixed.bank(), (recipes, Rules(len(recipes), **rules)) if recipes else None)
    return running(app, size)
