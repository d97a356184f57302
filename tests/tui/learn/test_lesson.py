import re

import pytest

from srmtutor.bank.catalog import Bank
from srmtutor.model.recipe import Recipe
from srmtutor.tui.app import Tutor
from srmtutor.tui.learn.lesson import LessonScreen
from tests.drawn import BANK
from tests.lessons import bank_with_lesson
from tests.tui import fixed
from tests.tui.driving import opened, running

RATIO = Recipe(1, "own-ratio")


@pytest.fixture
def bank(tmp_path):
    bank_with_lesson(tmp_path, "pages:", "mentions: [pile]\npages:")
    return Bank(fixed.ROOT, [tmp_path])


def division(learner):
    return "/".join(re.search(r"Divide (\d+) by (\d+)", learner.sees).groups())


async def test_pages_turn_and_the_lesson_opens_where_it_was_left(bank):
    async with opened(bank=bank) as learner:
        await learner.type("own-skill", "f6")
        assert "Four piles hold 10 coins." in learner.sees
        await learner.press("right", "enter")
        first = division(learner)
        await learner.press("ctrl+t")
        assert division(learner) != first
        await learner.press("escape", "f6")
        assert "Page 3 of 7" in learner.sees


async def test_a_right_answer_with_help_leads_to_one_without(bank):
    async with opened(RATIO, bank=bank) as learner:
        await learner.press("f6", "enter", "right", "right", "right")
        assert "Find the top." in learner.sees
        await learner.type(division(learner), "left", "enter")
        assert "Correct." in learner.sees
        await learner.click("Now without help")
        assert "Find the top." not in learner.sees
        await learner.type(division(learner), "enter", "enter")
        assert "Page 5 of 7" in learner.sees


async def test_a_check_is_answered_by_mouse_and_keeps_its_verdict(bank):
    async with opened(RATIO, bank=bank) as learner:
        await learner.press("f6", "enter", "end", "left")
        await learner.click("Twenty")
        await learner.click("Twenty")
        assert "enter Read on" in learner.sees
        await learner.press("left", "right")
        assert "Two fives are ten." in learner.sees


async def test_beside_a_question_comes_the_summary_and_after_it_the_page_that_teaches(bank):
    async with opened(RATIO, bank=bank) as learner:
        await learner.type("1", "f6")
        assert "A ratio." in learner.sees
        await learner.press("enter", "end", "enter")
        assert learner.app.focused.value == "1"
        await learner.press("enter")
        await learner.click("Read the page that teaches this")
        assert "A worked example" in learner.sees


async def test_the_course_reads_on_from_lesson_to_lesson_and_past_a_faulty_one(bank):
    async with opened(bank=bank) as learner:
        await learner.menu("read the course")
        assert "Adjusting charges" in learner.sees
        await learner.press("right", "right")
        assert "This lesson cannot be read." in learner.sees
        await learner.press("right")
        assert "Four piles" in learner.sees
        await learner.press("ctrl+b", "ctrl+b")
        assert "A line has two coefficients." in learner.sees


async def test_the_glossary_finds_a_term_by_another_name_and_opens_its_page(bank):
    async with opened(bank=bank) as learner:
        await learner.menu("glossary")
        await learner.until("What each one gets.")
        await learner.type("zzz", "enter")
        assert "No term matches." in learner.sees
        await learner.press("ctrl+u")
        await learner.type("FS", "enter")
        assert "Four piles" in learner.sees
        await learner.press("pagedown")
        await learner.click("Glossary: pile")
        await learner.until("What each one gets.")


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_a_solution_has_one_link_to_its_page_and_an_open_question_none(bank, size):
    async with opened(RATIO, bank=bank, size=size) as learner:
        assert "Read the page" not in learner.sees
        await learner.type("1", "enter")
        assert learner.sees.count("Read the page") == 1


async def test_the_glossary_opens_on_the_terms_that_the_page_uses():
    async with running(Tutor(BANK, lambda: LessonScreen("kmeans-iterate", page=2))) as learner:
        await learner.press("ctrl+g")
        await learner.until("Lesson: ")
        assert "centroid" in [line.strip() for line in learner.lines[:8]]
