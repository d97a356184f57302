"""Where the day stands: the minutes left, the lessons needed, and the pace. No skill is parsed."""

from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from srmtutor.bank.catalog import Bank
from srmtutor.course.outline import lesson_minutes
from srmtutor.study.days import study_date
from srmtutor.study.learner.estimate import estimate_score
from srmtutor.study.learner.knowledge import Knowledge
from srmtutor.study.learner.time_spent import minutes_spent
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.scope import exam_scope
from srmtutor.study.today.pace import Pace, pace_of
from srmtutor.study.today.teaching import MAY_NEED_A_LESSON, NextLesson, next_lesson, unlearned

EXTRA_MINUTES = 15
# Less than this is not worth starting a sitting for.
_FEWEST_MINUTES = 2
# A lesson that took less or more than this multiple of its usual length was skimmed or left open.
_QUICKEST, _SLOWEST = 0.3, 2.0
# The plan is made afresh for every activity, so each lesson's file is measured only once.
_lesson_minutes = lru_cache(maxsize=2048)(lesson_minutes)


@dataclass(frozen=True)
class Plan:
    """Where the day stands, and what is left to teach.

    `lessons` has the length of each that may be needed, and `lesson` is the next of them.
    `lessons_today` counts those read so far today.
    """

    knowledge: Knowledge
    days_left: int | None
    minutes_a_day: int
    minutes_spent: float
    lessons: dict[str, float]
    lesson: NextLesson | None
    lessons_today: int
    pace: Pace

    @property
    def done(self) -> bool:
        """Whether the day's minutes are used, so that a further sitting is a short extra one."""
        return self.minutes_a_day - self.minutes_spent < _FEWEST_MINUTES

    @property
    def minutes(self) -> float:
        """The length of a sitting that starts now."""
        return EXTRA_MINUTES if self.done else self.minutes_a_day - self.minutes_spent


def plan_today(bank: Bank, logbook: Logbook) -> Plan:
    """Look at the learner's record as it stands now."""
    knowledge = logbook.knowledge(bank)
    preferences = logbook.preferences()
    today = study_date(logbook.now())
    so_far = logbook.today()
    studied = set(exam_scope(bank.entries.values()).skills) - logbook.skipped_lessons()
    speed = _reading_pace(bank, knowledge)
    lessons = {
        skill: speed * _lesson_minutes(bank, skill)
        for skill in unlearned(knowledge, MAY_NEED_A_LESSON)
        if skill in studied
    }
    # Until something is known of the learner, nobody can say how many lessons they need.
    can_count = knowledge.curriculum.is_new or estimate_score(knowledge).enough
    needed = {skill: lessons[skill] for skill in unlearned(knowledge) if skill in lessons}
    pace = pace_of(needed if can_count else {}, preferences, today)
    days_left = preferences.days_left(today)
    in_order = bool(knowledge.curriculum.is_new) and pace.fits
    return Plan(
        knowledge=knowledge,
        days_left=days_left,
        minutes_a_day=preferences.minutes_a_day,
        minutes_spent=minutes_spent(so_far),
        lessons=lessons,
        lesson=next_lesson(knowledge, lessons, days_left, in_order=in_order),
        lessons_today=len({each.skill for each in so_far if each.act == "lesson"}),
        pace=pace,
    )


def _reading_pace(bank: Bank, knowledge: Knowledge) -> float:
    """Say how long this learner takes over a lesson, as a multiple of its usual length."""
    paces = [
        min(max(record.lesson_seconds / 60 / _lesson_minutes(bank, skill), _QUICKEST), _SLOWEST)
        for skill, record in knowledge.skills.items()
        if record.lessons and record.lesson_seconds
    ]
    return fmean([1.0, *paces])
