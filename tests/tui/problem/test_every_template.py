"""The built-in bank at 80x24. SRMTUTOR_SKILL_STRIDE=1 poses every skill's templates."""

import asyncio
import os

from rich.cells import cell_len

from srmtutor.bank.catalog import Bank
from srmtutor.model.problem import LETTERS
from srmtutor.model.recipe import Recipe
from srmtutor.study.practice.quiz import Rules
from srmtutor.tui.app import Tutor
from srmtutor.tui.widgets.blocks import BlocksView
from tests.tui.driving import Learner

STRIDE = int(os.environ.get("SRMTUTOR_SKILL_STRIDE", "60"))


async def painted(pilot):
    """Pilot's own pause waits for an idle processor, which takes far longer."""
    done = asyncio.Event()
    await pilot.pause(0)
    pilot.app.screen.call_after_refresh(done.set)
    await done.wait()


def clipped(screen):
    for view in screen.query(BlocksView):
        if width := view.size.width:
            yield from (x for x in view.lay_out(view._blocks, width) if cell_len(x) > width)
    for label in screen.query("NumberBox .label"):
        if 0 < label.size.width < cell_len(label.content):
            yield label.content


async def test_a_template_fits_across_the_screen_and_its_verdict_is_in_view():
    bank, faults = Bank(), []
    skills = map(bank.skill, list(bank.entries)[::STRIDE])
    recipes = [Recipe(1, each.id) for skill in skills for each in skill.templates]
    app = Tutor(bank, (recipes, Rules(None)))
    async with app.run_test(size=(80, 24)) as pilot:
        learner = Learner(pilot)
        for recipe in recipes:
            await painted(pilot)
            screen, question = app.screen, app.screen.question
            faults += [(recipe.template, line) for line in clipped(screen)]
            await screen.action_switch(by_letter=True)
            await screen.run_action(f"pick({question.problem.key})")
            await screen.action_check()
            await painted(pilot)
            assert question.answered.correct
            if f"Your answer: {LETTERS[question.problem.key]}" not in learner.sees:
                faults.append((recipe.template, "The verdict is out of view."))
            faults += [(recipe.template, line) for line in clipped(screen)]
            await screen.action_next()
    assert faults == []
