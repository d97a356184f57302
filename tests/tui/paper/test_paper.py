import time
from pathlib import Path
from threading import Event

import pytest

from srmtutor.model.problem import LETTERS
from srmtutor.problems.draw import draw
from srmtutor.study.exam.marking import grade_paper
from srmtutor.study.store.exams import ungraded_papers
from srmtutor.study.store.history import count_attempts
from tests.drawn import BANK
from tests.study.answering import printed
from tests.tui.driving import opened
from tests.tui.fixed import ADJUST


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


async def print_with(learner, key):
    await learner.press(key)
    await learner.app.workers.wait_for_complete()
    await learner.press()


async def order_two_on_one_skill(learner, file=""):
    await learner.click("Paper")
    await learner.press("down", "tab", "2", "tab", "tab")
    await learner.type(file, "tab", "down", "enter")


async def test_a_worksheet_on_ticked_skills_is_printed_and_then_graded():
    async with opened() as learner:
        await order_two_on_one_skill(learner)
        await print_with(learner, "ctrl+p")
        (paper,) = ungraded_papers(learner.app.store)
        assert "2 questions  Worksheet: Fit [b]R²[/b]" in learner.sees
        assert f"Wrote paper {paper.id}" in learner.sees
        assert Path("srm-worksheet.pdf").read_bytes().startswith(b"%PDF")
        assert "srm-worksheet-2.pdf" in learner.sees

        await learner.click("such as ABD-E")
        await learner.type(LETTERS[paper.responses[0].key], "enter")
        assert "The paper has 2 questions" in learner.sees
        await learner.type("-", "enter")
        assert "1 of 2 right (50%), 1 blank." in learner.sees
        await learner.press("escape")
        assert f"{paper.id}  Graded" in learner.sees


async def test_a_graded_papers_letters_are_replaced_only_when_the_learner_says_so():
    async with opened() as learner:
        store, now = learner.app.store, learner.app.now()
        paper = printed(store, "Worksheet", [draw(learner.app.bank, ADJUST)] * 2, now)
        key = LETTERS[paper.responses[0].key]
        grade_paper(store, paper.id, f"{key}-", now)
        await learner.click("Paper")
        await learner.click("such as ABD-E")
        await learner.press("enter", "backspace")
        await learner.type(key, "enter")
        assert "Press Ctrl+R to replace its letters" in " ".join(learner.sees.split())
        assert count_attempts(store) == 1
        await learner.press("ctrl+r")
        assert "2 of 2 right" in learner.sees
        assert count_attempts(store) == 2


async def test_a_file_is_replaced_only_when_the_learner_says_so():
    Path("[b]mine.pdf").write_bytes(b"mine")
    async with opened(size=(250, 24)) as learner:
        await order_two_on_one_skill(learner, '"[b]mine.pdf"')
        await print_with(learner, "ctrl+p")
        assert "[b]mine.pdf already exists" in " ".join(learner.sees.split())
        assert Path("[b]mine.pdf").read_bytes() == b"mine"
        await print_with(learner, "ctrl+r")
        assert Path("[b]mine.pdf").read_bytes().startswith(b"%PDF")


async def test_a_count_that_is_no_number_is_refused():
    async with opened() as learner:
        await learner.click("Paper")
        await learner.press("tab")
        await learner.type("ten", "enter")
        assert "must be a whole number" in learner.sees


async def test_while_it_is_typeset_the_screen_says_so_and_takes_no_second_order(monkeypatch):
    done = Event()
    monkeypatch.setattr("srmtutor.tui.paper.screen.print_order", lambda *_: done.wait() and None)
    async with opened() as learner:
        await learner.click("Paper")
        await learner.press("down", "down", "down", "enter")
        meanwhile = learner.sees
        done.set()
        await learner.app.workers.wait_for_complete()
    assert "…  Typesetting" in meanwhile
    assert "enter Print" not in meanwhile


async def test_a_mock_exam_is_printed_at_the_chosen_level():
    async with opened(bank=BANK) as learner:
        await learner.click("Paper")
        await learner.press("tab", "2", "tab", "tab", "tab", "down")
        await print_with(learner, "enter")
        (paper,) = ungraded_papers(learner.app.store)
        assert (paper.level, paper.title) == ("harder", "Mock exam (harder)")


@pytest.mark.parametrize(
    ("downs", "file", "start", "said"),
    [
        (4, "srm-book.pdf", b"%PDF", "Wrote the book"),
        (5, "srm-summary.pdf", b"%PDF", "Wrote the summary"),
        (6, "srm-deck.apkg", b"PK", "Wrote a deck of"),
    ],
)
async def test_the_course_is_written_as_a_book_a_summary_or_a_deck(downs, file, start, said):
    async with opened() as learner:
        await learner.click("Paper")
        await learner.press(*["down"] * downs)
        await learner.click("Type to filter")
        await learner.press("down", "enter")
        await print_with(learner, "ctrl+p")
        assert said in learner.sees
        assert Path(file).read_bytes().startswith(start)


async def test_a_long_job_shows_its_progress_and_escape_stops_it(monkeypatch):
    reported = Event()

    def job(store, bank, order, now, progress):
        for _ in range(100):
            progress("Working out the lessons", "3 of 9")
            reported.set()
            time.sleep(0.1)

    monkeypatch.setattr("srmtutor.tui.paper.screen.print_order", job)
    async with opened() as learner:
        await learner.click("Paper")
        await learner.press(*["down"] * 4, "enter")
        assert reported.wait(10)
        await learner.press()
        assert "Working out the lessons: 3 of 9" in learner.sees
        await print_with(learner, "escape")
        assert "Stopped. No file was written." in learner.sees
