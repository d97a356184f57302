"""How fast lessons must come for them all to fit before the exam."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from srmtutor.render.wording import counted
from srmtutor.study.store.preferences import MOST_MINUTES, Preferences

# The questions that follow a lesson, with their solutions.
_FOLLOW_UP_MINUTES = 3.0
_REVISION_DAYS, _LAST_DAYS = 21, 10
_DAYS_BETWEEN_MOCKS, _TOO_LATE_FOR_A_MOCK = 7, 2
# However near the exam, the rest of the day is kept for review.
_MOST_SHARE_FOR_LESSONS = 0.8


@dataclass(frozen=True)
class Pace:
    """Whether the lessons still needed all fit before the exam, and how many a day that takes."""

    fits: bool
    lessons_a_day: int
    sentence: str


def is_time_for_a_mock(days_left: int | None, lessons: int, days_since_one: int | None) -> bool:
    """Say whether to suggest a mock exam: once a week in revision, while it can still be acted on.

    Revision starts in the last weeks once no `lessons` remain, and in the last days in any case.
    """
    if days_left is None or days_left < _TOO_LATE_FOR_A_MOCK:
        return False
    is_revising = days_left <= (_LAST_DAYS if lessons else _REVISION_DAYS)
    return is_revising and (days_since_one is None or days_since_one >= _DAYS_BETWEEN_MOCKS)


def pace_of(lessons: Mapping[str, float], preferences: Preferences, today: date) -> Pace:
    """Work out the pace for some lessons, each given with its length in minutes."""
    days = preferences.days_left(today)
    if days == 0:
        return Pace(fits=not lessons, lessons_a_day=0, sentence="Your exam is today. Good luck.")
    if days is None:
        sentence = "Set an exam date, and Today will pace your study."
        if preferences.exam_date:
            sentence = f"Your exam date has passed. {sentence}"
        return Pace(fits=True, lessons_a_day=0, sentence=sentence)
    to_go = f"{counted(days, 'day')} to go"
    if not lessons:
        return Pace(fits=True, lessons_a_day=0, sentence=f"{to_go}.")

    minutes = sum(lessons.values()) + _FOLLOW_UP_MINUTES * len(lessons)
    room = preferences.minutes_a_day * _MOST_SHARE_FOR_LESSONS
    ahead = f"{to_go} and about {counted(len(lessons), 'lesson')} to take"
    if minutes > days * room:
        needed = math.ceil(minutes / days / _MOST_SHARE_FOR_LESSONS / 5) * 5
        short, remedy = "They cannot all fit", ""
        if needed <= MOST_MINUTES:
            short = f"They will not all fit at {preferences.minutes_a_day} minutes a day"
            remedy = f" All would need {needed} minutes a day."
        sentence = f"{ahead}. {short}, so the most valuable come first.{remedy}"
        return Pace(fits=False, lessons_a_day=0, sentence=sentence)
    # The last weeks are kept for revision, as far as each day has room.
    daily = math.ceil(len(lessons) / max(days - _REVISION_DAYS, minutes / room, 1))
    spare = days - math.ceil(len(lessons) / daily)
    outcome = f"leaves {counted(spare, 'day')} to revise" if spare > 0 else "will do it"
    return Pace(fits=True, lessons_a_day=daily, sentence=f"{ahead}: {daily} a day {outcome}.")
