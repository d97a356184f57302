"""Faults in lessons: what cannot be shown, what a lesson lacks, and terms used too early."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from srmtutor import TutorError
from srmtutor.audit.notes import CheckNote
from srmtutor.bank.catalog import Bank, is_built_in
from srmtutor.bank.files import LESSON_SUFFIX
from srmtutor.bank.schema import Template
from srmtutor.bank.source import BankError, Place
from srmtutor.course.glossary import Glossary, load_glossary
from srmtutor.course.lesson_file import LessonSpec, read_lesson_file
from srmtutor.course.lessons import build_lesson
from srmtutor.course.outline import Heading, outline
from srmtutor.course.text import page_prose, printed_problems
from srmtutor.model.lesson import Lesson, Page, Term
from srmtutor.render.lessons import body_blocks
from srmtutor.render.terminal.text import WIDTH, block_lines

# About 19 lines fit a screen of 80 by 24, and a page may run a little over.
LONGEST_PAGE = 26


def lesson_faults(
    bank: Bank, headings: Iterable[Heading], *, with_notes: bool = False
) -> Iterator[BankError]:
    """Check each of these lessons that has a file.

    What would stop a lesson from being shown is always a fault. What makes it a poorer lesson is
    a fault in a bank, and a note in a learner's own file. `with_notes` adds its loose ends.
    """
    written = [heading for heading in headings if heading.path.is_file()]
    glossary = load_glossary(bank) if written else Glossary(())
    for heading in written:
        try:
            spec = read_lesson_file(heading)
            lesson = build_lesson(bank, heading, spec)
            _draw_exercises(bank, spec, lesson)
        except BankError as fault:
            yield fault
            continue
        shortfalls = (
            *_missing_parts(bank, spec, lesson),
            *_page_faults(bank, spec, lesson),
            *_term_faults(bank, glossary, heading, spec, lesson),
        )
        for each in shortfalls:
            yield CheckNote(each.place, each.cause) if _is_own(bank, heading) else each
        if with_notes:
            yield from (CheckNote(spec.place, each) for each in _loose_ends(bank, glossary, lesson))


def stray_lessons(bank: Bank) -> Iterator[BankError]:
    """Lesson files in a bank's folders that no skill or unit would ever open."""
    opened = {heading.path for heading in outline(bank)}
    replaced = {f"{entry.id}{LESSON_SUFFIX}" for entry in bank.entries.values() if entry.own}
    for path in sorted(bank.root.glob(f"*/*{LESSON_SUFFIX}")):
        if path not in opened and path.name not in replaced:
            yield stray_lesson(path)


def stray_lesson(path: Path) -> BankError:
    """Make the fault of a lesson file that nothing would open."""
    return BankError(
        Place(path, 1),
        "Name a lesson after the skill file beside it. In units/, name it after a unit, and give "
        "it an 'opening' or a 'closing'",
    )


def _is_own(bank: Bank, heading: Heading) -> bool:
    own = heading.skill is not None and bank.entries[heading.skill].own
    return own and not is_built_in(heading.path)


def _placed_pages(spec: LessonSpec, lesson: Lesson) -> Iterator[tuple[Place, Page]]:
    """The pages that the file holds, and so not the summary, each with its place there."""
    return zip((page.place for page in spec.pages), lesson.pages, strict=False)


@contextmanager
def _blamed_on(place: Place) -> Iterator[None]:
    try:
        yield
    except BankError:
        raise
    except TutorError as error:
        raise BankError(place, error) from error


def _draw_exercises(bank: Bank, spec: LessonSpec, lesson: Lesson) -> None:
    for place, page in _placed_pages(spec, lesson):
        if not (exercise := page.exercise):
            continue
        with _blamed_on(place):
            if exercise.kind != "check" and not isinstance(
                bank.item(exercise.item or ""), Template
            ):
                raise TutorError(f"'{exercise.kind}' takes the id of a template, not of a fact")
            for _, posed in printed_problems(bank, exercise):
                block_lines(posed)


def _missing_parts(bank: Bank, spec: LessonSpec, lesson: Lesson) -> Iterator[BankError]:
    if lesson.skill is None:
        return
    if not lesson.count("check"):
        yield BankError(spec.place, "The lesson has no 'check'")
    kind = bank.entries[lesson.skill].kind
    if kind != "concept" and bank.skill(lesson.skill).templates:
        for needed in ("example", "turn"):
            if not lesson.count(needed):
                yield BankError(
                    spec.place, f"The lesson of a {kind} skill needs a page with '{needed}'"
                )


def _page_faults(bank: Bank, spec: LessonSpec, lesson: Lesson) -> Iterator[BankError]:
    items = {item.id for item in bank.skill(lesson.skill).items} if lesson.skill else set()
    for place, page in _placed_pages(spec, lesson):
        lines = block_lines(body_blocks(page))
        if (widest := max(map(len, lines), default=0)) > WIDTH:
            yield BankError(place, f"This page is {widest} columns wide, and may be {WIDTH}")
        if len(lines) > LONGEST_PAGE:
            yield BankError(
                place, f"This page has {len(lines)} lines, and may have {LONGEST_PAGE}. Split it"
            )
        for item in page.teaches:
            if item not in items:
                yield BankError(
                    place, f"'{item}' in 'teaches' is no template or fact of this skill"
                )


def _loose_ends(bank: Bank, glossary: Glossary, lesson: Lesson) -> Iterator[str]:
    taught = {item for page in lesson.pages for item in page.teaches}
    taught.update(each.item or "" for each in lesson.exercises if each.kind == "example")
    items = bank.skill(lesson.skill).items if lesson.skill else ()
    if untaught := [item.id for item in items if item.id not in taught]:
        yield f"No page teaches {', '.join(untaught)}"
    if unknown := [name for name in lesson.mentions if not glossary.find(name)]:
        yield f"No lesson defines these terms of 'mentions': {', '.join(unknown)}"


def _term_faults(
    bank: Bank, glossary: Glossary, heading: Heading, spec: LessonSpec, lesson: Lesson
) -> Iterator[BankError]:
    taught_here = [heading.skill] if heading.skill else [each.id for each in heading.unit.skills]
    known = _with_needs(bank, taught_here)
    excused = set(map(glossary.find, lesson.mentions))
    for place, page in _placed_pages(spec, lesson):
        if page.terms and not heading.skill:
            yield BankError(place, "Define a term in the lesson of a skill, not of a unit")
        for term in page.terms:
            yield from (BankError(place, cause) for cause in _clashes(glossary, term))
        for term in glossary.used_in(". ".join(page_prose(page))):
            if term.lesson not in known and term not in excused:
                excused.add(term)
                yield BankError(
                    place,
                    f"This page uses '{term.name}', which is defined in {term.lesson}, a lesson "
                    "that this one does not need. Avoid it, or list it in 'mentions'",
                )


def _clashes(glossary: Glossary, term: Term) -> Iterator[str]:
    for name in term.names:
        for other in glossary.all_called(name):
            if other != term:
                where = other.lesson or "the everyday terms"
                yield f"'{name}' is defined twice: here, and as '{other.name}' in {where}"


def _with_needs(bank: Bank, skills: Iterable[str]) -> set[str]:
    """These skills, the skills that they need, and so on back to the start."""
    found: set[str] = set()
    waiting = list(skills)
    while waiting:
        skill = waiting.pop()
        if skill in bank.entries and skill not in found:
            found.add(skill)
            waiting += bank.entries[skill].needs
    return found
