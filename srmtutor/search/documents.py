"""What can be found, gathered from the bank's files. Nothing is drawn or worked out for it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.bank.source import BankError, convert, read_yaml
from srmtutor.course.glossary import load_glossary
from srmtutor.course.outline import Heading
from srmtutor.problems.formula_sheet import sheet_formulas

Kind = Literal["lesson", "page", "term", "formula", "fact", "template"]

_SLOT = re.compile(r"\{[^{}]*\}")
_BREAK = re.compile(r"\n\s*- |\n\s*\n(?:\s*- )?|^- ")
_SENTENCE_END = re.compile(r"(?<=[.?])(?<!e\.g\.)(?<!i\.e\.)(?<!vs\.) +(?![a-z])")
_KEYS_OF_PROSE = """
    answer ask caption cases items label meaning question right rows say situation situations
    statements steps tempts text trap truth why words
"""
_PROSE_KEYS = frozenset(_KEYS_OF_PROSE.split())


class Document(Struct, frozen=True):
    """One thing that can be found.

    `id` is that of its lesson, template or fact, or the name of its term or formula. `page` counts
    from 0. Its `sentences` are true as they stand, so they may be quoted. Its `other_names` and
    `keywords` only help to find it.
    """

    kind: Kind
    id: str
    skill: str | None
    title: str
    sentences: tuple[str, ...] = ()
    other_names: tuple[str, ...] = ()
    keywords: str = ""
    reading: str = ""
    page: int | None = None


# These take from a file only what is searched. Parsing its formulas would take far longer.
class _Step(Struct):
    say: str = ""
    sheet: str = ""


class _Template(Struct):
    id: str
    title: str = ""
    steps: tuple[_Step, ...] = ()


class _Fact(Struct):
    id: str
    right: str
    why: str
    reading: str = ""


class _Skill(Struct):
    reading: str
    lesson: str
    templates: tuple[_Template, ...] = ()
    facts: tuple[_Fact, ...] = ()


class _Page(Struct):
    title: str = ""
    body: Any = None
    check: Any = None


def term_documents(bank: Bank) -> Iterator[Document]:
    """Yield a document for each term of the glossary."""
    for term in load_glossary(bank).terms:
        yield Document("term", term.name, term.lesson, term.name, (term.means,), term.also)


def lesson_documents(bank: Bank, heading: Heading) -> list[Document]:
    """Gather a lesson's pages, and all that its skill has.

    A file that cannot be read gives nothing. Its fault is shown when it is opened or checked.
    """
    found: list[Document] = []
    if heading.skill:
        with suppress(BankError):
            found += _skill_documents(bank, bank.entries[heading.skill])
    with suppress(BankError):
        found += _page_documents(heading)
    return found


def _skill_documents(bank: Bank, entry: Entry) -> Iterator[Document]:
    raw = read_yaml(entry.path)
    skill = convert(raw, _Skill)
    yield Document(
        "lesson",
        entry.id,
        entry.id,
        entry.title,
        _sentences(skill.lesson),
        other_names=(entry.id,),
        keywords=f"{entry.topic.title}. {entry.unit.title}",
        reading=str(skill.reading),
    )
    for title in _formula_titles(bank, entry, skill):
        yield Document("formula", title, entry.id, title)
    for template, written in zip(skill.templates, raw.get("templates", ()), strict=True):
        title = str(template.title) or template.id.replace("-", " ").capitalize()
        yield Document("template", str(template.id), entry.id, title, keywords=_keywords(written))
    for fact in skill.facts:
        right, why = (" ".join(text.split()) for text in (fact.right, fact.why))
        yield Document("fact", str(fact.id), entry.id, right, (why,), reading=str(fact.reading))


def _formula_titles(bank: Bank, entry: Entry, skill: _Skill) -> list[str]:
    """List the skill's formulas. It is loaded in full only if a title has words to be filled in."""
    titles = [str(step.sheet) for each in skill.templates for step in each.steps if step.sheet]
    if any("{" in title for title in titles):
        return [formula.title for formula in sheet_formulas(bank.skill(entry.id))]
    return list(dict.fromkeys(titles))


def _page_documents(heading: Heading) -> Iterator[Document]:
    """Gather the pages that have a title. The others hold only an exercise."""
    raw = read_yaml(heading.path)
    if heading.section not in raw:
        return
    for position, page in enumerate(convert(raw[heading.section], tuple[_Page, ...])):
        if page.title:
            blocks = page.body if isinstance(page.body, list) else [page.body]
            texts = (each.get("truth") if isinstance(each, dict) else each for each in blocks)
            sentences = [each for text in texts if text for each in _sentences(str(text))]
            unquoted: list[object] = [each for each in blocks if isinstance(each, dict)]
            unquoted += (each for each in sentences if "{" in each)
            yield Document(
                "page",
                heading.id,
                heading.skill,
                str(page.title),
                tuple(each for each in sentences if "{" not in each and each.endswith(".")),
                keywords=_keywords([*unquoted, page.check]),
                page=position,
            )


def _sentences(text: str) -> tuple[str, ...]:
    paragraphs = (" ".join(each.split()) for each in _BREAK.split(text))
    return tuple(each for text in paragraphs for each in _SENTENCE_END.split(text) if each)


def _keywords(raw: object) -> str:
    """Join the prose in any part of a file, without the slots where its numbers go."""
    match raw:
        case str():
            return _SLOT.sub(" ", raw)
        case list():
            return " ".join(map(_keywords, raw))
        case dict():
            return " ".join(_keywords(raw[key]) for key in raw if key in _PROSE_KEYS)
        case _:
            return ""
