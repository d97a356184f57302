"""Loading one skill file."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

from msgspec import Meta

from srmtutor.bank.content import BlockSpec, Spec, TextSpec
from srmtutor.bank.fields import Formula, Many, Prose
from srmtutor.bank.math_field import Latex
from srmtutor.bank.schema import Case, Fact, Id, Name, Skill, Symbols, Template
from srmtutor.bank.scoping import check_names
from srmtutor.bank.source import (
    BankError,
    Place,
    PlacedList,
    PlacedMapping,
    PlacedText,
    bounded,
    convert,
    placed,
    read_yaml,
)
from srmtutor.formula.tree import Node

Sentence = Annotated[str, Meta(min_length=1, max_length=600)]
_BLOCKS = {spec.__struct_fields__[0]: spec for spec in get_args(BlockSpec)}


class _File(Spec, frozen=True):
    reading: str
    lesson: str
    replaces: Id | None = None
    subject: Annotated[str, Meta(max_length=80)] = ""
    symbols: Symbols = {}
    templates: Annotated[tuple[dict[str, Any], ...], Meta(max_length=50)] = ()
    facts: tuple[dict[str, Any], ...] = ()


class _Fact(Spec, frozen=True):
    id: Id
    right: Sentence
    wrong: Sentence
    why: Sentence
    reading: str = ""
    group: Id | None = None
    core: bool | None = None
    outside: bool = False


class _Row(Spec, frozen=True):
    words: dict[Name, Annotated[str, Meta(max_length=600)]] = {}
    formulas: dict[Name, str] = {}


class _Heading(Spec, frozen=True):
    """The keys of a template that are the same in all its cases."""

    id: Id
    formerly: Annotated[tuple[Id, ...], Meta(max_length=20)] = ()
    difficulty: Annotated[int, Meta(ge=1, le=3)] = 1
    outside: bool = False
    cases: Annotated[tuple[_Row, ...], Meta(min_length=1, max_length=30)] = (_Row(),)


def load_skill(path: Path, skill: str, outside: bool, story: Collection[str]) -> Skill:
    """`story` holds the names, such as `response`, that every template may use."""
    raw = read_yaml(path)
    file = convert(raw, _File)
    if file.replaces not in (None, skill):
        raise BankError(raw.place, f"To replace it, name this file {file.replaces}.yaml")
    if not file.templates and not file.facts:
        raise BankError(raw.place, "A skill needs templates or facts")
    with bounded(raw.place):
        templates = tuple(
            _template(each, skill, outside, file.symbols, story)
            for each in raw.get("templates", ())
        )
    facts = tuple(_fact(each, skill, outside, file.reading) for each in raw.get("facts", ()))
    return Skill(
        skill,
        raw.place,
        str(file.reading),
        file.lesson.strip(),
        templates,
        facts,
        str(file.subject),
    )


def _fact(raw: PlacedMapping, skill: str, outside: bool, reading: str) -> Fact:
    fact = convert(raw, _Fact)
    right, wrong, why = (" ".join(text.split()) for text in (fact.right, fact.wrong, fact.why))
    return Fact(
        id=str(fact.id),
        skill=skill,
        place=raw.place,
        right=right,
        wrong=wrong,
        why=why,
        reading=str(fact.reading or reading),
        group=str(fact.group or fact.id),
        outside=outside or fact.outside,
        core=fact.core is not False,
        marked=fact.core is not None,
    )


def _template(
    raw: PlacedMapping,
    skill: str,
    outside: bool,
    symbols: Mapping[str, str],
    story: Collection[str],
) -> Template:
    shared = {key: raw[key] for key in _Heading.__struct_fields__ if key in raw}
    heading = convert(placed(PlacedMapping(shared), raw.place), _Heading)
    body = placed(PlacedMapping({key: raw[key] for key in raw if key not in shared}), raw.place)
    if isinstance(body.get("symbols", {}), dict):
        body["symbols"] = {**symbols, **body.get("symbols", {})}
    cases = tuple(convert(body, Case, _Builder(row, raw.place)) for row in heading.cases)
    for case in cases:
        check_names(case, story, raw.place)

    return Template(
        id=str(heading.id),
        skill=skill,
        place=raw.place,
        difficulty=heading.difficulty,
        outside=outside or heading.outside,
        cases=cases,
        formerly=tuple(map(str, heading.formerly)),
    )


def field_builder(place: Place) -> Callable[[Any, Any], Any]:
    """The hook with which `convert` builds formulas, prose and blocks outside any template."""
    return _Builder(_Row(), place)


class _Builder:
    """Builds the field types of the schema, with one row of `cases` put in."""

    def __init__(self, row: _Row, place: Place) -> None:
        self._place = place
        self._words = row.words
        self._trees = {name: Node("text", str(text)) for name, text in row.words.items()}
        for name, text in row.formulas.items():
            self._trees[name] = Formula(text, getattr(text, "place", place), self._trees).tree

    def __call__(self, kind: Any, raw: Any) -> Any:
        if raw is None:
            raise ValueError("A value is missing")
        if type(raw) is str:  # A table's heading, which as a key has no line of its own.
            raw = placed(PlacedText(raw), self._place)
        if get_origin(kind) is Many:
            (item_kind,) = get_args(kind)
            items = raw if isinstance(raw, PlacedList) else [raw]
            return Many(*(self._item(item_kind, item) for item in items))
        if not isinstance(raw, PlacedText):
            opening = "[" if isinstance(raw, list) else "{, or has a colon and a space in it"
            raise BankError(
                raw.place, f"Put quotes round a text or formula that starts with {opening}"
            )
        if kind is Formula:
            return Formula(raw, raw.place, self._trees)
        if kind is Latex:
            return Latex(raw, self._words, self._trees)
        return Prose(raw, self._words, self._trees)

    def _item(self, kind: Any, raw: Any) -> Any:
        if raw is None:
            raise ValueError("An item of the list is empty")
        if kind != BlockSpec:
            return convert(raw, kind, self)
        if not isinstance(raw, PlacedMapping):
            return TextSpec(self(Prose, raw))
        if next(iter(raw), "") not in _BLOCKS:
            raise BankError(
                raw.place,
                f"Start this with one of {', '.join(_BLOCKS)}; or put a text in quotes",
            )
        self._place = raw.place
        return convert(raw, _BLOCKS[next(iter(raw))], self)
