import re
from datetime import datetime

from srmtutor.study.exam import sitting
from srmtutor.study.store import exams
from tests.drawn import BANK
from tests.tui.driving import opened


async def test_with_too_little_evidence_there_is_no_figure_and_the_checkup_is_offered():
    async with opened() as learner:
        await learner.press("ctrl+p", "1")
        assert "Too little evidence" in learner.sees
        assert "%" not in learner.sees
        await learner.press("c")
        assert learner.app.screen.quiz.rules.purpose == "checkup"


async def test_after_a_perfect_mock_the_screens_agree_and_a_unit_is_one_click_away(store):
    now = datetime.now().astimezone()
    exam = sitting.start_exam(store, BANK, now, 1, 35)
    for place, problem in enumerate(exams.problems_of(store, exam)):
        exam = sitting.choose(store, sitting.go_to(store, exam, place, now), problem.key, now)
    sitting.finish(store, exam, now)
    async with opened(bank=BANK) as learner:
        score = int(re.search(r"Expected score: (\d+)%", learner.sees)[1])
        assert score >= 85
        await learner.click("Mock exam")
        assert "Level: harder (suggested)" in learner.sees
        await learner.press("escape", "ctrl+p")
        assert f"Expected exam score: {score}%" in learner.sees
        unit = re.search(r"\[2\] (.*?):", learner.sees)[1]
        await learner.click("[2]")
        assert BANK.entries[learner.app.screen.skill].unit.title == unit


async def test_a_score_far_above_a_mock_that_was_cut_short_says_why(store):
    now = datetime.now().astimezone()
    exam = sitting.start_exam(store, BANK, now, 1, 35)
    for place, problem in enumerate(exams.problems_of(store, exam)[:30]):
        exam = sitting.go_to(store, exam, place, now)
        if place:
            exam = sitting.choose(store, exam, problem.key, now)
    sitting.finish(store, exam, now)
    async with opened(bank=BANK) as learner:
        await learner.press("ctrl+p")
        assert "you never reached 5 in your last mock exam" in " ".join(
            re.findall(r"\w+", learner.sees)
        )
