"""The schema of a lesson file, and loading one. docs/writing-lessons.md explains it to authors."""

import re
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from srmtutor.bank.content import BlockSpec, FigureSpec, Spec
from srmtutor.bank.fields import Formula, Many, Prose
from srmtutor.bank.loading.skill_file import field_builder
from srmtutor.bank.schema import Id, Name
from srmtutor.bank.source import (
    BankError,
    Place,
    PlacedList,
    PlacedMapping,
    bounded,
    convert,
    parse_yaml,
    placed,
    read_source,
    read_yaml,
)
from srmtutor.course.outline import Heading
from srmtutor.model.lesson import USUAL_TITLES, ExerciseKind

Title = Annotated[str, Meta(min_length=1, max_length=60)]
Seed = Annotated[int, Meta(ge=0, le=10**9)]
_Pages = Annotated[tuple[dict[str, Any], ...], Meta(min_length=1, max_length=40)]
_EXERCISES: tuple[ExerciseKind, ...] = ("example", "turn", "check")

# A page and its definitions as they are usually laid out, at two and at four spaces.
_PAGE_START = re.compile(rb"\n  -(?=\s)")
_DEFINES = re.compile(rb"\n    defines:.*(?:\n(?:     .*|    - .*| *#.*| *\r?$))*", re.MULTILINE)


class TermSpec(Spec, frozen=True):
    """A term's definition, with the other names that it goes by."""

    term: Title
    means: Annotated[str, Meta(min_length=1, max_length=400)]
    also: Annotated[tuple[Title, ...], Meta(max_length=12)] = ()
    everyday: bool = False


class TrapSpec(Spec, frozen=True):
    """A wrong belief, why it is tempting, and what is true."""

    trap: Prose
    tempts: Prose
    truth: Prose


class QuestionSpec(Spec, frozen=True):
    """A check of the lesson's own."""

    ask: Prose
    right: Prose
    wrong: Annotated[tuple[Prose, ...], Meta(min_length=1, max_length=4)]
    why: Prose


class CaptionedSpec(Struct, frozen=True):
    """A figure with its caption."""

    figure: FigureSpec
    caption: Prose


class ExerciseSpec(Struct, frozen=True):
    """An exercise. `subject` is the id of a template or a fact, or a question of its own."""

    kind: ExerciseKind
    subject: str | QuestionSpec
    seed: int | None


ContentSpec = BlockSpec | CaptionedSpec | TrapSpec


class PageSpec(Struct, frozen=True):
    """One page of a lesson, with its formulas parsed but not yet worked out."""

    place: Place
    title: str
    body: tuple[ContentSpec, ...]
    exercise: ExerciseSpec | None
    teaches: tuple[str, ...]
    defines: tuple[TermSpec, ...]


class _Shared(Spec, frozen=True, kw_only=True):
    seed: Seed = 1
    values: Annotated[dict[Name, Formula], Meta(max_length=100)] = {}
    require: Annotated[tuple[Formula, ...], Meta(max_length=30)] = ()
    mentions: Annotated[tuple[Title, ...], Meta(max_length=60)] = ()


class _SkillFile(_Shared, frozen=True, kw_only=True):
    pages: _Pages


class _UnitFile(_Shared, frozen=True, kw_only=True):
    opening: _Pages = ()
    closing: _Pages = ()


class _Page(Spec, frozen=True):
    title: Title | None = None
    body: Any = None
    example: Id | None = None
    turn: Id | None = None
    check: Any = None
    seed: Seed | None = None
    teaches: tuple[Id, ...] = ()
    defines: tuple[TermSpec, ...] = ()


class LessonSpec(Struct, frozen=True):
    """One lesson as its file has it, with formulas parsed but not yet worked out."""

    place: Place
    seed: int
    values: dict[str, Formula]
    require: tuple[Formula, ...]
    mentions: tuple[str, ...]
    pages: tuple[PageSpec, ...]


def read_lesson_file(heading: Heading) -> LessonSpec:
    """Read a lesson's file, or raise a BankError that gives the line of its fault."""
    raw = read_yaml(heading.path)
    with bounded(raw.place):
        file = convert(raw, _SkillFile if heading.skill else _UnitFile, field_builder(raw.place))
        pages = tuple(_page(each) for each in raw.get(heading.section, ()))
    if not pages:
        raise BankError(raw.place, f"This needs the key '{heading.section}'")
    mentions = tuple(map(str, file.mentions))
    return LessonSpec(raw.place, file.seed, file.values, file.require, mentions, pages)


class _Definitions(Struct, frozen=True):
    defines: tuple[TermSpec, ...] = ()


class _TermsOnly(Struct, frozen=True):
    pages: tuple[_Definitions, ...]


def read_terms(path: Path) -> list[tuple[TermSpec, ...]]:
    """The terms that each page of a skill's lesson defines. Its formulas are left unparsed."""
    raw = parse_yaml(_definitions_alone(read_source(path)), path)
    return [page.defines for page in convert(raw, _TermsOnly).pages]


def _definitions_alone(source: bytes) -> bytes:
    """Empty a lesson's pages of all but their definitions, which are then far quicker to parse.

    A file that is not laid out in the usual way is left whole.
    """
    _, *pages = _PAGE_START.split(source.partition(b"\npages:")[2])
    kept = [b"".join(_DEFINES.findall(page)) for page in pages]
    cut = b"pages:" + b"".join(b"\n  -" + (each or b" {}") for each in kept) + b"\n"
    return cut if pages and cut.count(b"defines:") == source.count(b"defines:") else source


def _page(raw: PlacedMapping) -> PageSpec:
    page = convert(raw, _Page)
    kinds = [kind for kind in _EXERCISES if kind in raw]
    if len(kinds) > 1:
        raise BankError(raw.place, "A page may have only one of 'example', 'turn' and 'check'")
    if not kinds and not (page.title and page.body):
        raise BankError(raw.place, "A page with no exercise needs a 'title' and a 'body'")
    body = raw.get("body", PlacedList())
    items = body if isinstance(body, PlacedList) else [body]
    if None in items:
        raise BankError(body.place, "An item of the list is empty")
    return PageSpec(
        place=raw.place,
        title=str(page.title or USUAL_TITLES[kinds[0]]),
        body=tuple(map(_content, items)),
        exercise=ExerciseSpec(kinds[0], _subject(raw[kinds[0]]), page.seed) if kinds else None,
        teaches=page.teaches,
        defines=page.defines,
    )


def _subject(raw: Any) -> str | QuestionSpec:
    if isinstance(raw, str):
        return raw
    return convert(raw, QuestionSpec, field_builder(raw.place))


def _content(raw: Any) -> ContentSpec:
    build = field_builder(raw.place)
    caption = None
    if isinstance(raw, PlacedMapping):
        if "trap" in raw:
            return convert(raw, TrapSpec, build)
        raw = placed(PlacedMapping(raw), raw.place)
        caption = raw.pop("caption", None)
    blocks: Many[BlockSpec] = build(Many[BlockSpec], placed(PlacedList([raw]), raw.place))
    (block,) = blocks
    if not isinstance(block, FigureSpec):
        if caption:
            raise BankError(raw.place, "Only a figure has a 'caption'")
        return block
    if not caption:
        raise BankError(raw.place, "A figure needs a 'caption' that says what to see in it")
    return CaptionedSpec(block, build(Prose, caption))
