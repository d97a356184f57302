"""How fast new skills must come for the syllabus to fit before the exam."""

import math
from datetime import date

from srmtutor.render.wording import counted
from srmtutor.study.store.preferences import Preferences

# Planning figures, which include the time to read the solution.
QUESTION_MINUTES = 3.5
LESSON_MINUTES = 3.0
CARD_MINUTES = 0.5
NEW_SKILL_MINUTES = LESSON_MINUTES + QUESTION_MINUTES
_REVISION_DAYS = 21
_USUAL_SHARE_FOR_NEW = 0.65
_MOST_SHARE_FOR_NEW = 0.8


def new_skills_a_day(unseen: int, preferences: Preferences, today: date) -> int:
    """An early first pass leaves room to space the reviews, so only a near exam changes this."""
    usual = _room(preferences.minutes_a_day, _USUAL_SHARE_FOR_NEW)
    days = days_left(preferences, today)
    return max(usual, _needed(unseen, days, preferences.minutes_a_day)) if days else usual


def days_left(preferences: Preferences, today: date) -> int | None:
    """None if there is no exam date, or it has passed."""
    exam = preferences.exam_date
    return (exam - today).days if exam and exam >= today else None


def fits(unseen: int, preferences: Preferences, today: date) -> bool:
    days = days_left(preferences, today)
    return not days or unseen <= days * _room(preferences.minutes_a_day, _MOST_SHARE_FOR_NEW)


def pace_sentence(unseen: int, preferences: Preferences, today: date) -> str:
    days, minutes = days_left(preferences, today), preferences.minutes_a_day
    if days == 0:
        return "Your exam is today. Good luck."
    skills = f"{counted(unseen, 'skill')} to start" if unseen else "every skill started"
    if days is None:
        passed = "Your exam date has passed. " * bool(preferences.exam_date)
        return f"{passed}You have {skills}. Set an exam date to pace your study."
    ahead = f"{counted(days, 'day')} to go and {skills}"
    if not unseen:
        return f"{ahead}: the rest is revision."
    if fits(unseen, preferences, today):
        daily = counted(_needed(unseen, days, minutes), "new skill")
        return f"{ahead}: {daily} a day will do it, within your {minutes} minutes."
    reached = days * _room(minutes, _MOST_SHARE_FOR_NEW)
    needed = math.ceil(math.ceil(unseen / days) * NEW_SKILL_MINUTES / _MOST_SHARE_FOR_NEW / 5) * 5
    return (
        f"{ahead}. The syllabus will not fit: {minutes} minutes a day reaches about {reached} "
        f"of them, and all of them would take {needed} minutes a day."
    )


def _needed(unseen: int, days: int, minutes: int) -> int:
    """New skills a day that leave the last three weeks for revision, if the day has room."""
    needed = math.ceil(unseen / max(days - _REVISION_DAYS, 1))
    return min(needed, _room(minutes, _MOST_SHARE_FOR_NEW))


def _room(minutes: int, share: float) -> int:
    return max(int(minutes * share / NEW_SKILL_MINUTES), 1)
