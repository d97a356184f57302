from srmtutor.study.practice.quiz import Quiz, Rules
from srmtutor.tui import routes
from srmtutor.tui.app import Tutor
from tests.drawn import BANK
from tests.tui.driving import opened, running
from tests.tui.fixed import ADJUST, bank


async def test_the_builder_says_when_nothing_matches_and_filters_and_times_a_quiz():
    async with opened() as learner:
        await learner.press("ctrl+n")
        await learner.type("ideas", "enter")
        await learner.click("Calculations")
        await learner.press("ctrl+n")
        assert "No question matches." in learner.sees
        await learner.click("Concepts")
        await learner.click("Weak")
        await learner.press("ctrl+n")
        assert "none is known to be weak" in learner.sees
        await learner.click("Unseen")
        await learner.click("6 min each")
        await learner.press("ctrl+n")
        assert learner.app.screen.skill == "ideas"
        assert learner.app.screen.quiz.rules.seconds == 3600
        assert " left   1 of 10" in learner.lines[0]


async def test_ticking_a_unit_leaves_out_what_is_not_on_the_exam():
    outside = next(each for each in BANK.entries.values() if each.outside)
    async with opened(bank=BANK) as learner:
        await learner.press("ctrl+n")
        await learner.type(outside.unit.title, "end")
        picker = learner.app.screen.query_one("SkillPicker")
        while picker.row.id != outside.unit.id:
            await learner.press("down")
        await learner.press("enter")
        on_exam = [each for each in BANK.skills_under(outside.unit.id) if not each.outside]
        assert f"Skills ticked: {len(on_exam)}" in learner.sees


async def test_a_timed_quiz_ends_when_its_clock_does():
    seconds = 0

    def timed():
        rules = Rules(2, seconds=90)
        return routes.QuestionScreen(
            Quiz(bank(), [ADJUST] * 2, rules, app.logbook, lambda: seconds)
        )

    app = Tutor(bank(), timed)
    async with running(app) as learner:
        assert "1:30 left" in learner.lines[0]
        seconds = 90
        await learner.until("Time is up.")
        await learner.press("r")
        assert "left" not in learner.lines[0]
