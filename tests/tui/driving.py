"""Running the app on the small bank, and reading its screen."""

import asyncio
from contextlib import asynccontextmanager

from srmtutor.study.practice.quiz import Rules
from srmtutor.tui.app import Tutor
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
        await self.pilot.press(*keys)
        await self.pilot.pause()

    async def type(self, text, *keys):
        """All at once, since Pilot waits after each key."""
        self.app.focused.insert_text_at_cursor(text)
        await self.press(*keys)

    async def click(self, text):
        y = next(y for y, line in enumerate(self.lines) if text in line)
        await self.pilot.click(offset=(self.lines[y].index(text), y))
        await self.pilot.pause()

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
async def opened(*recipes, size=(80, 24), bank=None, **rules):
    app = Tutor(bank or fixed.bank(), (recipes, Rules(len(recipes), **rules)) if recipes else None)
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Learner(pilot)
