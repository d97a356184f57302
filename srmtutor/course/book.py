"""Gathering lessons into a book: its chapters, their problems and its glossary."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from srmtutor.bank.catalog import Bank
from srmtutor.bank.syllabus import Unit
from srmtutor.course.exercises import fixed_problems
from srmtutor.course.glossary import load_glossary
from srmtutor.course.lessons import load_lesson
from srmtutor.course.outline import Heading, lessons_under, outline
from srmtutor.course.text import page_prose
from srmtutor.model.book import Book, Chapter, Section
from srmtutor.model.lesson import Lesson, Term

_MOST_TITLES = 3


def chosen_lessons(bank: Bank, names: Sequence[str]) -> list[Heading]:
    """The lessons under any of the names, each once and in reading order. No names choose all.

    Naming every skill of a unit that is on the exam chooses its opening and closing too.
    """
    if not names:
        return outline(bank)
    chosen = {each.id for name in names for each in lessons_under(bank, name)}
    touched = {each.unit.id for each in bank.entries.values() if each.id in chosen}
    partial = {
        each.unit.id for each in bank.entries.values() if each.id not in chosen and not each.outside
    }
    whole = touched - partial
    return [
        each
        for each in outline(bank)
        if each.id in chosen or (not each.skill and each.unit.id in whole)
    ]


def gather_book(
    bank: Bank,
    headings: Sequence[Heading],
    on_lesson: Callable[[int], None] = lambda _: None,
    *,
    exercises: bool = True,
) -> Book:
    """Work the lessons out. `on_lesson` is told how many are done, after each."""
    sections: dict[str, Section] = {}
    for heading in headings:
        sections[heading.id] = _section(bank, heading, exercises)
        on_lesson(len(sections))
    chapters = tuple(
        _chapter(bank, unit, {each.id: sections[each.id] for each in within})
        for unit, within in groupby(headings, key=lambda each: each.unit)
    )
    glossary = _glossary(bank, [each.lesson for each in sections.values()])
    return Book(_scope(bank, headings), chapters, glossary)


def _section(bank: Bank, heading: Heading, exercises: bool) -> Section:
    lesson = load_lesson(bank, heading.id)
    problems = tuple(
        fixed_problems(bank, page.exercise) if exercises and page.exercise else ()
        for page in lesson.pages
    )
    if not heading.skill:
        return Section(lesson, "", False, problems)
    siblings = [each.id for each in bank.entries.values() if each.unit is heading.unit]
    number = f"{bank.units.index(heading.unit) + 1}.{siblings.index(heading.skill) + 1}"
    return Section(lesson, number, bank.entries[heading.skill].outside, problems)


def _chapter(bank: Bank, unit: Unit, sections: dict[str, Section]) -> Chapter:
    return Chapter(
        number=bank.units.index(unit) + 1,
        title=str(unit.title),
        topic=next(str(each.title) for each in bank.topics if each.id == unit.topic),
        opening=sections.get(f"{unit.id}/opening"),
        sections=tuple(each for each in sections.values() if each.lesson.skill),
        closing=sections.get(f"{unit.id}/closing"),
    )


def _glossary(bank: Bank, lessons: Iterable[Lesson]) -> tuple[tuple[Term, str | None], ...]:
    """The terms that the lessons define or use, and those that the reader brings from Exam P."""
    glossary = load_glossary(bank)
    met = {
        term
        for lesson in lessons
        for page in lesson.pages
        for term in (*page.terms, *glossary.used_in(". ".join(page_prose(page))))
    }
    return tuple(
        (term, bank.entries[term.lesson].title if term.lesson else None)
        for term in glossary.terms
        if term in met or not term.lesson
    )


def _scope(bank: Bank, headings: Sequence[Heading]) -> str:
    """Name what was chosen by the fewest titles: of topics, else of units, else of lessons."""
    skills = {each.skill for each in headings if each.skill}
    left_out = [
        each for each in bank.entries.values() if each.id not in skills and not each.outside
    ]
    if not left_out:
        return ""
    topics = {each.topic.id for each in left_out}
    units = {each.unit.id for each in left_out}
    topic_titles = {each.id: each.title for each in bank.topics}

    def title(heading: Heading) -> str:
        if heading.unit.id in units:
            return heading.title
        return (
            heading.unit.title if heading.unit.topic in topics else topic_titles[heading.unit.topic]
        )

    titles = dict.fromkeys(map(title, headings))
    return "; ".join(titles) if len(titles) <= _MOST_TITLES else "Selected lessons"
