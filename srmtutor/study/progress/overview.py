"""All that the home screen says of the learner. It may be gathered in any thread."""

from dataclasses import dataclass

from srmtutor.bank.catalog import Bank
from srmtutor.study.learner.estimate import Estimate, estimate_score
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.progress.standing import MARKS, skill_standings
from srmtutor.study.records import Exam
from srmtutor.study.store.exams import latest_mocks, unfinished_exam
from srmtutor.study.today.pace import is_time_for_a_mock
from srmtutor.study.today.plan import Plan, plan_today


@dataclass(frozen=True)
class Overview:
    """What the home screen shows.

    `marks` has each skill's mark, and is empty until some skill has been tried.
    """

    plan: Plan
    estimate: Estimate
    marks: dict[str, str]
    unfinished_exam: Exam | None
    suggests_a_mock: bool


def load_overview(bank: Bank, logbook: Logbook) -> Overview:
    """Bring the learner model up to date. This raises a StoreError if the file cannot be read."""
    exam = unfinished_exam(logbook.store)
    knowledge = logbook.tracker(bank).knowledge(logbook.now())
    standings = skill_standings(bank, knowledge).values()
    marks = {}
    if any(each.attempts for each in standings):
        marks = {each.id: MARKS[each.state] for each in standings}
    plan = plan_today(bank, logbook)
    ages = [(logbook.now() - each.started).days for each in latest_mocks(logbook.store, 1)]
    is_time = is_time_for_a_mock(plan.days_left, len(plan.lessons), min(ages, default=None))
    return Overview(plan, estimate_score(knowledge), marks, exam, is_time and exam is None)
