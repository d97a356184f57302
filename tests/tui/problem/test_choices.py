import re

import pytest

from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.render.terminal.text import block_text
from tests.drawn import BANK
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST


def letters_by_row(learner):
    return [
        "".join(found) for line in learner.lines if (found := re.findall(r"\b([A-E])\) ", line))
    ]


@pytest.mark.parametrize(
    ("template", "rows"),
    [("equivalent-dendrogram", ["ABC", "DE"]), ("tree-to-partition", ["ABC", "DE"])],
)
async def test_drawings_go_side_by_side_and_keep_their_numbers(template, rows):
    problem = draw(BANK, Recipe(1, template))
    async with opened(problem.recipe, size=(80, 60), bank=BANK) as learner:
        assert letters_by_row(learner) == rows
        for view, choice in zip(
            learner.app.screen.query("ChoiceView"), problem.choices, strict=True
        ):
            x, y, width, height = view.region
            drawn = "\n".join(line[x : x + width] for line in learner.lines[y : y + height])
            whole = block_text([choice.content])
            assert sorted(re.findall(r"\d+", drawn)) == sorted(re.findall(r"\d+", whole))
        await learner.click("B) ")
        assert "▶ B)" in learner.sees


async def test_a_drawing_out_of_view_is_pointed_to_and_its_letter_brings_it_in():
    async with opened(Recipe(1, "tree-to-partition"), bank=BANK) as learner:
        assert "E) " not in learner.sees
        assert "more: ↓ PgDn" in learner.sees
        await learner.press("e")
        assert "▶ E)" in learner.sees


@pytest.mark.parametrize(
    "template", ["tree-to-partition", "partition-to-tree", "equivalent-dendrogram"]
)
async def test_five_drawings_can_be_seen_at_once(template):
    async with opened(Recipe(1, template), bank=BANK) as learner:
        await learner.press("e")
        assert letters_by_row(learner) == ["ABC", "DE"]


async def test_words_and_numbers_go_one_to_a_row_and_no_click_changes_a_verdict():
    async with opened(ADJUST, choices=True) as learner:
        assert letters_by_row(learner) == list("ABCDE")
        await learner.click("0.7992")
        await learner.press("enter", "pageup")
        before = learner.sees
        await learner.click(next(f"  {x}) " for x in "AB" if f"  {x}) " in before))
        assert learner.sees == before


async def test_choices_of_several_parts_line_up_under_their_labels():
    problem = draw(BANK, Recipe(1, "added-term-and-adjusted-r2"))
    async with opened(problem.recipe, bank=BANK, choices=True) as learner:
        await learner.click("B) ")
        column = next(line for line in learner.lines if "Prefers" in line).index("Prefers")
        rows = [line for line in learner.lines if re.match(r"\W*[A-E]\) ", line)]
        assert [row[column:].strip() for row in rows] == [x.cells[1] for x in problem.choices]
        assert "▶ B)" in rows[1]
        assert "decimals" not in learner.sees
