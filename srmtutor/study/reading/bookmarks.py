"""Where the learner left each lesson, and the course as a whole."""

from contextlib import suppress

from srmtutor.bank.catalog import Bank
from srmtutor.course.outline import outline
from srmtutor.model.lesson import Lesson
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.store.connection import StoreError
from srmtutor.study.store.edits import edited, save_edit

_FINISHED = "finished"


def save_bookmark(logbook: Logbook, lesson: Lesson, position: int) -> None:
    value = _FINISHED if position == len(lesson.pages) - 1 else str(position)
    save_edit(logbook.store, "bookmark", lesson.id, value, logbook.now())


def page_to_resume(logbook: Logbook, lesson: Lesson) -> int:
    """The page at which a lesson was left. One that was finished starts again."""
    value = _bookmarks(logbook).get(lesson.id, "")
    return next((page for page in range(len(lesson.pages)) if str(page) == value), 0)


def lesson_to_resume(logbook: Logbook, bank: Bank) -> str:
    """The lesson that was last open or, if it was finished, the one after it."""
    names = [heading.id for heading in outline(bank)]
    for name, value in reversed(_bookmarks(logbook).items()):
        if name in names:
            following = names[(names.index(name) + 1) % len(names)]
            return following if value == _FINISHED else name
    return names[0]


def _bookmarks(logbook: Logbook) -> dict[str, str]:
    """Each lesson's bookmark, oldest first. Reading can go on without the progress file."""
    with suppress(StoreError):
        if logbook.store.exists():
            return edited(logbook.store, "bookmark")
    return {}
