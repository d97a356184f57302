from contextlib import asynccontextmanager, closing

import pytest

from srmtutor.bank.catalog import BUILT_IN, Bank
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.study.exam import marking, sitting
from srmtutor.study.exam.blueprint import assemble
from srmtutor.study.store import exams
from srmtutor.study.store.connection import Store
from srmtutor.study.store.history import past_attempts
from srmtutor.tui.app import Tutor
from srmtutor.tui.exam.report import ReportScreen
from srmtutor.tui.exam.sitting import ExamScreen
from srmtutor.tui.exam.start import ExamStartScreen
from tests.study.answering import at, printed
from tests.tui import fixed
from tests.tui.driving import Learner, running

BANK = Bank(BUILT_IN)


class Clock:
    seconds = 0

    def __call__(self):
        return at(seconds=self.seconds)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store():
    """A second connection to the app's file, which sees only what has been committed."""
    with closing(Store()) as store:
        yield store


@pytest.fixture
def exam(store):
    return sitting.start_exam(store, BANK, at(), 1, 3)


def as_by_the_command():
    return ExamStartScreen(1, 3, straight_in=True)


@asynccontextmanager
async def opened(clock, screen=as_by_the_command, size=(80, 24), bank=BANK):
    async with Tutor(bank, screen, clock).run_test(size=size) as pilot:
        await pilot.pause()
        await pilot.pause()
        yield Learner(pilot)


def first_words(problem):
    return problem.question[0].text[:30]


async def test_an_exam_is_stored_key_by_key_and_ends_in_its_report(clock, store):
    async with opened(clock) as learner:
        await learner.press("enter")
        exam = exams.unfinished_exam(store)
        one, two, _ = exams.problems_of(store, exam)
        assert (one, two) == assemble(BANK, 1, 3)[:2]
        right, wrong = "abcde"[one.key], "abcde"[two.key - 1]
        assert "18:00 left" in learner.sees
        clock.seconds = 75
        await learner.press(right, "right", wrong, "f", "right", "b", "x", "c", "delete")
        stored = exams.unfinished_exam(store).responses
        assert [each.choice for each in stored] == [one.key, (two.key - 1) % 5, None]
        assert (stored[1].flagged, stored[2].struck) == (True, (2,))
        assert "✗ C)" in learner.sees
        await learner.press("h")
        assert "1 blank question: 3. A blank counts as wrong." in learner.sees
        assert "1 flagged question: 2." in learner.sees
        assert exams.unfinished_exam(store)
        await learner.press("y")
        assert "1 of 3 right (33%), 1 blank." in learner.sees
        assert f"1  ✓ right      {right.upper()}   {right.upper()}    1:15" in learner.sees
        await learner.press("enter", "right")
        assert f"Your answer: {wrong.upper()}" in learner.sees
        await learner.press("escape", "r")
        assert "1 of 2" in learner.sees
        assert learner.app.screen.skill == two.skill


async def test_no_key_reaches_help_with_the_question_and_calculating_changes_no_answer(
    clock, store, exam
):
    problem = exams.problems_of(store, exam)[0]
    async with opened(clock) as learner:
        before = learner.sees
        assert first_words(problem) in before
        assert not any(each in before for each in (problem.skill_title, problem.code))
        await learner.press("f2", "f6", "f7", "f8", "ctrl+t")
        assert learner.sees == before
        await learner.press("f3", "right", "f2")
        assert "t: the value" in learner.sees
        assert "Formulas" not in learner.sees
        await learner.press("escape", "c", "tab", "e", "x", "p", "(", "0", ")", "delete", "enter")
        assert "ans = 1" in learner.sees
        assert [each.choice for each in exams.unfinished_exam(store).responses] == [2, None, None]


async def test_time_runs_out_while_a_table_is_open(clock, store, exam):
    async with opened(clock) as learner:
        await learner.press("a", "f4")
        clock.seconds = 18 * 60 - 1
        await learner.pilot.pause(0.4)
        assert "Only 0:01 left" in learner.sees
        clock.seconds += 600
        await learner.pilot.pause(0.4)
        await learner.press("b")
        assert "Time ran out. 18:00 spent" in learner.sees
        assert exams.finished_exams(store)[0].responses[0].choice == 0
        await learner.press("escape")
        assert "Past reports" in learner.sees


async def test_a_pause_hides_the_question_and_stops_the_clock_but_quitting_does_not(
    clock, store, exam
):
    words = first_words(exams.problems_of(store, exam)[1])
    async with opened(clock) as learner:
        clock.seconds = 60
        await learner.press("right", "d", "p")
        assert "Paused: 17:00 left, 1 of 3 answered." in learner.sees
        assert words not in learner.sees
        assert "Discard" not in learner.sees
        clock.seconds = 9000
        await learner.press("enter")
        clock.seconds += 30
    clock.seconds += 90
    async with opened(clock) as learner:
        assert "Question 2 of 3  ·  Answer: D" in learner.sees
        assert "15:00 left" in learner.sees
        assert words in learner.sees
    assert [round(each.seconds) for each in exams.unfinished_exam(store).responses] == [60, 30, 0]


async def test_a_pause_in_another_copy_is_not_taken_for_the_end_of_time(clock, store, exam):
    async with opened(clock) as learner:
        sitting.pause(store, exam, at(seconds=60))
        clock.seconds = 9000
        await learner.pilot.pause(0.4)
        await learner.pilot.pause()
        assert "Paused: 17:00 left" in learner.sees


async def test_the_mouse_picks_strikes_and_jumps_on_a_wide_screen(clock, store, exam):
    async with opened(clock, size=(150, 60)) as learner:
        for text in ("B) ", "x Strike out", "D) ", "3 -", "f Flag"):
            await learner.click(text)
        first, _, last = exams.unfinished_exam(store).responses
        assert (first.choice, first.struck, last.flagged) == (1, (3,), True)
        assert "[ 3 - ⚑]" in learner.sees


async def test_drawings_go_side_by_side_and_the_next_questions_words_do_not(clock, exam):
    words, drawings = (draw(BANK, Recipe(1, x)) for x in ("adjusted-r2", "tree-to-partition"))
    async with opened(
        clock, lambda: ExamScreen(exam, [words, drawings, words]), (80, 50)
    ) as learner:
        for beside in (False, True, False):
            assert any("A) " in line and "B) " in line for line in learner.lines) == beside
            assert "E) " in learner.sees
            await learner.press("right")


async def test_an_answer_that_cannot_be_saved_is_not_shown_as_given(clock, exam):
    async with opened(clock) as learner:
        learner.app.store.run("PRAGMA query_only = ON")
        await learner.press("b")
        assert "Progress cannot be saved" in learner.sees
        assert "Answer: B" not in learner.sees
        learner.app.store.run("PRAGMA query_only = OFF")
        await learner.press("b")
        assert "Answer: B" in learner.sees


async def test_home_leads_to_an_exam_that_ran_out_and_an_empty_one_can_be_discarded(
    clock, store, exam
):
    clock.seconds = 9000
    async with opened(clock, screen=None) as learner:
        await learner.click("Mock exam: time is up")
        assert "Time ran out on your exam, with 0 of 3 answered." in learner.sees
        await learner.press("down", "enter")
        assert "Start 35 questions, in 3 hours 30 minutes" in learner.sees
    assert (exams.unfinished_exam(store), exams.finished_exams(store)) == (None, [])


async def test_home_says_that_an_exam_is_running_or_paused_until_it_is_handed_in(clock, exam):
    async with opened(clock, screen=None) as learner:
        await learner.click("Mock exam: running")
        await learner.press("enter", "p", "escape")
        await learner.click("Mock exam: paused")
        await learner.press("enter", "h", "y", "escape", "escape")
        assert "│  Mock exam  " in learner.sees.replace("┃", "│")


async def test_a_reports_solutions_keep_flags_and_notes_with_their_answers(clock, store, exam):
    async with opened(clock) as learner:
        await learner.press("a", "f", "right", "b", "h", "y")
        await learner.press("enter")
        assert "⚑ Flagged" in learner.sees
        await learner.press("ctrl+f", "right", "ctrl+f", "ctrl+n")
        await learner.press(*"df", "enter", "escape")
        assert [line.split()[0] for line in learner.lines if "⚑" in line] == ["2"]
        await learner.press("enter")
        assert "Your note: df" in learner.sees
    kept = [(each.attempt.typed, each.flagged, each.note) for each in past_attempts(store)]
    assert kept == [("B", True, "df"), ("A", False, "")]


async def test_a_graded_paper_has_a_report_without_times_even_if_its_bank_is_gone(
    clock, store, exam
):
    paper = printed(store, "[b]Quiz", exams.problems_of(store, exam), at())
    graded = marking.grade_paper(store, paper.id, "---", at())
    async with opened(clock, lambda: ReportScreen(graded), bank=fixed.bank()) as learner:
        assert "[b]Quiz › Report" in learner.sees
        assert "0 of 3 right (0%), 3 blank." in learner.sees
        assert "0:00" not in learner.sees
        await learner.press("r")
        assert "no longer in the bank" in learner.sees


async def test_a_tick_that_comes_after_handing_in_leaves_the_reports_title_alone(clock, exam):
    async with opened(clock) as learner:
        sitting = learner.app.screen
        await learner.press("a", "h")
        await learner.press("y")
        sitting._tick()
        await learner.press()
        assert "Report" in learner.lines[0]
        assert "left" not in learner.lines[0]


async def test_the_level_is_chosen_on_the_start_page_and_kept_with_the_exam(clock, store):
    async with opened(clock) as learner:
        assert "Level: exam (suggested)" in learner.sees
        await learner.click("l Level")
        assert "Level: harder (exam is suggested)" in learner.sees
        await learner.press("l", "enter")
        assert exams.unfinished_exam(store).level == "easier"
        await learner.press("h", "y")
        assert "Mock exam (easier) › Report" in learner.sees


async def test_the_calculator_starts_afresh_under_each_question(clock, exam):
    async with opened(clock) as learner:
        await learner.press("tab")
        await learner.type("12345+1", "enter")
        await learner.type("2ans")
        assert "= 24692" in learner.sees
        await learner.press("tab", "right", "tab")
        assert learner.app.focused.value == ""
        assert "12346" not in learner.sees


async def test_time_runs_out_under_the_menu_of_actions(clock, exam):
    async with opened(clock) as learner:
        await learner.menu()
        assert "formula sheet" not in learner.sees
        clock.seconds = 9000
        await learner.until("Time ran out.")


async def test_on_a_wide_terminal_a_table_stays_beside_the_questions(store):
    async with running(Tutor(BANK, as_by_the_command), (120, 30)) as learner:
        await learner.press("enter")
        await learner.press("f4", "b")
        assert "Answer: B" in learner.lines[0]
        await learner.press("right", "f2", "tab", "6", "asterisk", "7")
        for shown in ("Question 2 of 3", "12.706", "= 42"):
            assert shown in learner.sees
        await learner.press("escape", "escape")
        assert "12.706" not in learner.sees
        assert "Question 2 of 3" in learner.sees
