"""What goes into the printed course, and into its summary for the last week."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from srmtutor.bank.catalog import Bank
from srmtutor.model.blocks import Block, Table, Text
from srmtutor.model.book import Book, Chapter, FixedProblem, Section
from srmtutor.model.lesson import USUAL_TITLES, Captioned, Page, Term, Trap
from srmtutor.render.layout.typography import prose
from srmtutor.render.lessons import head_start_blocks
from srmtutor.render.pages import answer_prompt, paragraph_blocks, solution_blocks
from srmtutor.render.pdf.blocks import blocks_data
from srmtutor.render.pdf.compiler import Data
from srmtutor.render.pdf.documents import PageSize, formulas_data, posed_data


class _Numbers:
    """Numbers a chapter's figures, examples and exercises, each kind from 1."""

    def __init__(self, chapter: int) -> None:
        self._chapter = chapter
        self._counts: dict[str, int] = {}

    def next(self, kind: str) -> str:
        self._counts[kind] = self._counts.get(kind, 0) + 1
        return f"{self._chapter}.{self._counts[kind]}"


def book_document(bank: Bank, book: Book, size: PageSize) -> Data:
    """Describe the printed course: its chapters, and then its glossary."""
    numbers = {each.lesson.id: each.number for unit in book.chapters for each in unit.sections}
    return {
        "kind": "book",
        "size": size,
        "title": _titled("The course", book),
        "scope": prose(book.scope),
        "id": None,
        "chapters": [_chapter(bank, chapter) for chapter in book.chapters],
        "glossary": [_term(term, lesson, numbers) for term, lesson in book.glossary],
    }


def summary_document(bank: Bank, book: Book, size: PageSize) -> Data:
    """Describe the course in brief: each skill's summary, and each unit's comparisons."""
    chapters = [
        {
            "number": chapter.number,
            "title": prose(chapter.title),
            "sections": [_heading(each) | _summary(bank, each) for each in chapter.sections],
            "comparisons": list(_comparisons(chapter)),
        }
        for chapter in book.chapters
    ]
    title = _titled("The course in brief", book)
    return {"kind": "summary", "size": size, "title": title, "id": None, "chapters": chapters}


def _titled(title: str, book: Book) -> str:
    return f"{title}: {prose(book.scope)}" if book.scope else title


def _chapter(bank: Bank, chapter: Chapter) -> Data:
    numbers = _Numbers(chapter.number)
    return {
        "number": chapter.number,
        "title": prose(chapter.title),
        "topic": prose(chapter.topic),
        "opening": _pages(chapter.opening, numbers),
        "sections": [
            _heading(each) | {"pages": _pages(each, numbers), "summary": _summary(bank, each)}
            for each in chapter.sections
        ],
        "closing": _pages(chapter.closing, numbers),
    }


def _heading(section: Section) -> Data:
    title = prose(section.lesson.title)
    return {"number": section.number, "title": title, "outside": section.outside}


def _summary(bank: Bank, section: Section) -> Data:
    skill = bank.skill(section.lesson.id)
    return {
        "skill": section.lesson.id,
        "blocks": blocks_data(paragraph_blocks(skill.lesson)),
        "formulas": formulas_data(skill),
        "reading": prose(skill.reading),
    }


def _comparisons(chapter: Chapter) -> Iterator[Data]:
    """The pages of a unit's closing that have a table and no exercise."""
    numbers = _Numbers(chapter.number)
    if chapter.closing is None:
        return
    for page in chapter.closing.lesson.pages:
        if not page.exercise and any(isinstance(each, Table) for each in page.body):
            yield {"title": prose(page.title), "body": list(_body(page, numbers))}


def _pages(section: Section | None, numbers: _Numbers) -> list[Data]:
    """A lesson's pages, but for a skill's last, which is its summary and is set apart."""
    if section is None:
        return []
    pages = section.lesson.pages[:-1] if section.lesson.skill else section.lesson.pages
    return [
        {
            "title": _own_title(page),
            "anchor": _anchor(section.number, position) if page.terms else None,
            "body": list(_body(page, numbers)),
            "problems": [_problem(page, each, numbers) for each in section.problems[position]],
        }
        for position, page in enumerate(pages)
    ]


def _own_title(page: Page) -> str | None:
    """Give a page's title, unless it is only the usual one for its exercise."""
    if page.exercise and page.title in USUAL_TITLES.values():
        return None
    return prose(page.title)


def _anchor(section_number: str, page: int) -> str:
    return f"page-{section_number}-{page}"


def _body(page: Page, numbers: _Numbers) -> Iterator[Data]:
    """A page's figures and traps, and the runs of plain blocks between them."""
    for _, run in groupby(page.body, key=lambda each: isinstance(each, Captioned | Trap)):
        plain: list[Block] = []
        for content in run:
            match content:
                case Captioned():
                    yield {
                        "kind": "captioned",
                        "number": numbers.next("figure"),
                        "figure": blocks_data([content.figure]),
                        "caption": prose(content.caption),
                    }
                case Trap():
                    yield {
                        "kind": "trap",
                        "belief": prose(content.belief),
                        "tempts": prose(content.tempts),
                        "truth": prose(content.truth),
                    }
                case _:
                    plain.append(content)
        if plain:
            yield {"kind": "blocks", "blocks": blocks_data(plain)}


def _problem(page: Page, fixed: FixedProblem, numbers: _Numbers) -> Data:
    assert page.exercise
    problem, kind = fixed.problem, page.exercise.kind
    data = posed_data(problem)
    after = head_start_blocks(fixed.done)
    if problem.parts:
        data |= {"choices": [], "choice_table": None}
        # With no lettered choices, only the prompt says what an answer in words may be.
        if kind != "example" and any(part.options for part in problem.parts):
            after = (Text(answer_prompt(problem)), *after)
    return data | {
        "kind": kind,
        "number": numbers.next("example" if kind == "example" else "exercise"),
        "outside": problem.outside,
        "after": blocks_data(after),
        "solution": blocks_data(solution_blocks(problem, letters=not problem.parts)),
    }


def _term(term: Term, lesson_title: str | None, numbers: Mapping[str, str]) -> Data:
    """A term points to the page that defines it, or names the lesson if that is not printed."""
    number = numbers.get(term.lesson or "")
    return {
        "name": prose(term.name),
        "also": prose(", ".join(term.also)),
        "means": prose(term.means),
        "anchor": _anchor(number, term.page) if number else None,
        "lesson": prose(lesson_title) if lesson_title else None,
    }
