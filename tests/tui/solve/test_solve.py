import threading

import pytest
from textual.events import Paste

from srmtutor.bank.catalog import Bank
from srmtutor.model.recipe import Recipe
from srmtutor.tui.app import Tutor
from srmtutor.tui.solve import finder
from tests.drawn import BANK
from tests.tui import fixed
from tests.tui.driving import Learner, opened

SKILL = """
reading: Any text
lesson: Weigh each value.
templates:
  - id: own-weighted
    title: A weighted total
    cases:
      - {name: plain, formulas: {term: x}}
      - {name: squared, formulas: {term: x^2}}
    given:
      x: integer(2, 9, 3) | the values
      w: integer(2, 9, 3) | the weights | above 0
    question:
      - table: {x: x, w: w}
      - Calculate the weighted total.
    steps:
      - {name: total, say: Add the products., formula: sum(w*term)}
    answer: {value: total, decimals: 1}
"""
LABELS = "choice(['Yes', 'No'], 3) | the classes | Yes or No"
PLAIN = Recipe(1, "own-weighted", case="plain")


@pytest.fixture
def bank(tmp_path):
    (tmp_path / "own-totals.yaml").write_text(SKILL, encoding="utf-8")
    return Bank(fixed.ROOT, [tmp_path])


async def paste(learner, text):
    learner.app.post_message(Paste(text))
    await learner.press()
    await learner.press()


async def test_a_template_is_found_filled_from_a_spreadsheet_and_solved_in_either_case(bank):
    async with opened(bank=bank) as learner:
        await learner.menu("solve your")
        await learner.app.workers.wait_for_complete()
        await learner.type("weighted total", "enter")
        await paste(learner, "x\tw\r\n1,5\t2\r\n3\t10\r\n")
        await learner.click("plain")
        await learner.press("enter")
        assert "The answer is 33.0" in learner.sees
        await learner.press("escape")
        await learner.click("squared")
        await learner.press("enter")
        assert "The answer is 94.5" in learner.sees


async def test_a_pasted_block_may_hold_a_column_of_labels(tmp_path):
    skill = SKILL.replace("integer(2, 9, 3) | the weights | above 0", LABELS)
    skill = skill.replace("sum(w*term)", "sum((w == 'Yes')*term)")
    (tmp_path / "own-totals.yaml").write_text(skill, encoding="utf-8")
    async with opened(PLAIN, bank=Bank(fixed.ROOT, [tmp_path])) as learner:
        await learner.press("ctrl+y")
        await paste(learner, "x\tClaim\r\n1,5\tyes\r\n3\tNo\r\n4\tYes\r\n")
        await learner.press("enter")
        assert "The answer is 5.5" in learner.sees


async def test_a_number_outside_its_limits_is_refused_on_the_form(bank):
    async with opened(PLAIN, bank=bank) as learner:
        await learner.press("ctrl+y", "tab")
        await paste(learner, "1, 0, 2")
        await learner.press("enter")
        assert "Each number in w (the weights) must be above 0." in learner.sees


async def test_an_answer_on_own_numbers_is_graded_and_not_recorded(bank):
    async with opened(PLAIN, bank=bank) as learner:
        first = learner.app.screen.question
        await learner.press("ctrl+y")
        await paste(learner, "1\t2\n3\t4\n")
        await learner.press("ctrl+t")
        await learner.type("14", "enter")
        assert "Correct" in learner.sees
        assert "Own numbers are not recorded" in learner.sees
        assert learner.app.logbook.today() == []
        assert first.hinted
        await learner.press("enter")
        await learner.until("Solve › A weighted total")


async def test_matches_are_listed_before_the_whole_bank_is_read(monkeypatch):
    turns, read = threading.Semaphore(0), finder._with_givens

    def read_in_turn(bank, skills):
        turns.acquire(timeout=30)
        return read(bank, skills)

    monkeypatch.setattr(finder, "_with_givens", read_in_turn)
    async with Tutor(BANK, finder.SolveScreen).run_test() as pilot:
        learner = Learner(pilot)
        await pilot.press(*"garch")
        assert "Gathering the problems" in learner.sees
        turns.release(2)
        await learner.until("GARCH")
        turns.release(100)


async def test_the_answer_is_in_view_however_long_the_working():
    async with opened(fixed.LONG) as learner:
        await learner.press("ctrl+y", "enter")
        assert "more: ↓" in learner.sees
        assert "The answer is" in learner.lines[1]
