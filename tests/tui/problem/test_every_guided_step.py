"""Guided steps at 80x24. SRMTUTOR_SKILL_STRIDE=1 works every skill's templates."""

from collections import Counter

from srmtutor.bank.catalog import Bank
from srmtutor.checker.guided import step_parts
from srmtutor.model.blocks import Text
from srmtutor.model.recipe import Recipe
from srmtutor.render.terminal.text import block_lines
from srmtutor.rounding import plain
from srmtutor.study.practice.quiz import Rules
from srmtutor.tui.app import Tutor
from tests.tui.driving import Learner
from tests.tui.problem.test_every_template import STRIDE, painted

# A tall tree, a question taller than the screen, and a table with many steps.
HARD = ("weakest-link", "boost-two-rounds-two-splits", "leaf-means-from-groups")
# So many lines leave room for the title, the foot, a step with its box, and two verdicts.
ALWAYS_WHOLE = 9


def missing(lines, learner):
    shown = {line[1:79].rstrip() for line in learner.lines}
    return {line.rstrip() for line in lines} - shown - {""}


def is_scrolled_needlessly(learner, lines):
    """Say whether the question would fit in the rows above the step, less two verdicts' worth."""
    step_row = next(n for n, line in enumerate(learner.lines) if line.startswith(" Step "))
    return len(lines) <= max(step_row - 8, ALWAYS_WHOLE)


async def look_at_step(learner, counts):
    """Count what is in view with a step, and list its faults."""
    screen = learner.app.screen
    question = screen.question.problem.question
    lines = block_lines(question)
    data = block_lines([each for each in question if not isinstance(each, Text)])
    unseen = missing(lines, learner)
    counts["steps"] += 1
    box = learner.app.focused
    faults = [] if 0 < box.region.y < 23 else ["The box is out of view."]
    if not unseen:
        return faults
    hidden = "data" if missing(data, learner) else "only prose"
    counts[f"with {hidden} out of view"] += 1
    if is_scrolled_needlessly(learner, lines):
        faults.append("The question would fit.")
    if "f8 Rest of question" not in learner.lines[-1]:
        faults.append("The foot does not offer the flip.")
    box.value = "12"
    for _ in range(2):
        if unseen:
            await screen.run_action("flip('rest')")
            await painted(learner.pilot)
            unseen &= missing(lines, learner)
    if unseen or box.value != "12" or not box.has_focus:
        faults.append("Flipping does not show the rest, with the typing kept.")
    return faults


async def answer_step(learner, *, rightly):
    question = learner.app.screen.question
    parts = step_parts(question.problem, question.step)
    keys = [part.key if rightly or part.options else part.key + 777 for part in parts]
    step = question.step
    for _ in range(2):
        if question.step is step:
            await learner.app.screen._submit("; ".join(plain(key, 12) for key in keys))
    assert question.step is not step, question.problem.code
    await painted(learner.pilot)


async def test_a_step_is_seen_with_its_question_or_a_key_flips_to_the_rest():
    bank, counts, faults = Bank(), Counter(), []
    skills = map(bank.skill, list(bank.entries)[::STRIDE])
    names = dict.fromkeys([*HARD, *(each.id for skill in skills for each in skill.templates)])
    app = Tutor(bank, ([Recipe(3, name) for name in names], Rules(None)))
    async with app.run_test(size=(80, 24)) as pilot:
        learner = Learner(pilot)
        for name in names:
            await painted(pilot)
            screen, question = app.screen, app.screen.question
            if question.can_guide:
                counts["templates"] += 1
                await screen.action_guide()
                await painted(pilot)
            # Every other step is missed, since a slip's working takes the most room.
            rightly = False
            while question.step:
                faults += [(name, fault) for fault in await look_at_step(learner, counts)]
                await answer_step(learner, rightly=rightly)
                if not {"✓", "✗"} & set("".join(learner.lines[1:])):
                    faults.append((name, "The verdict is out of view."))
                rightly = not rightly
            if question.answered and "Your answer:" not in learner.sees:
                faults.append((name, "The last verdict is out of view."))
            await screen.action_next()
    print(dict(counts))
    assert counts["with data out of view"]
    assert faults == []
