"""Where the learner left each lesson, and the course as a whole."""

from srmtutor.bank.catalog import Bank
from srmtutor.course.outline import outline, with_unit_pages
from srmtutor.model.lesson import Lesson
from srmtutor.study.practice.activities import Teach
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.store.edits import SKIPPED, save_edit

_FINISHED = "finished"


def save_bookmark(logbook: Logbook, lesson: Lesson, position: int) -> None:
    """Store the page that a lesson is open at. Its last page marks it as finished."""
    value = _FINISHED if position == len(lesson.pages) - 1 else str(position)
    save_edit(logbook.store, "bookmark", lesson.id, value, logbook.now())


def save_skip(logbook: Logbook, skill: str) -> None:
    """Note that the learner chose to go on without reading all of a skill's lesson."""
    save_edit(logbook.store, "bookmark", skill, SKIPPED, logbook.now())


def page_to_resume(logbook: Logbook, lesson: Lesson) -> int:
    """Give the page at which a lesson was left. One that was finished starts again."""
    value = logbook.bookmarks().get(lesson.id, "")
    return next((page for page in range(len(lesson.pages)) if str(page) == value), 0)


def lesson_to_resume(logbook: Logbook, bank: Bank) -> str:
    """Name the lesson that was last open or, if it was finished, the one after it."""
    names = [heading.id for heading in outline(bank)]
    for name, value in reversed(logbook.bookmarks().items()):
        if name in names:
            following = names[(names.index(name) + 1) % len(names)]
            return following if value in (_FINISHED, SKIPPED) else name
    return names[0]


def lessons_to_read(logbook: Logbook, bank: Bank, activity: Teach) -> list[str]:
    """List the lessons to show. Someone who has begun the skill's is past the unit's opening."""
    names = with_unit_pages(bank, activity.skill) if activity.with_unit else [activity.skill]
    return names[names.index(activity.skill) :] if activity.skill in logbook.bookmarks() else names
