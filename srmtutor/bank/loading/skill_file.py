"""Loading one skill file."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from srmtutor.bank.content import Spec
from srmtutor.bank.loading.builder import Builder, Row, Words
from srmtutor.bank.loading.deferred import DeferredCases
from srmtutor.bank.loading.scenario import SITUATION_KEYS, is_scenario, scenario_case
from srmtutor.bank.loading.scoping import check_names
from srmtutor.bank.schema import Case, Fact, Id, Skill, Symbols, Template
from srmtutor.bank.source import (
    BankError,
    Place,
    PlacedMapping,
    bounded,
    convert,
    placed,
    read_yaml,
)

Sentence = Annotated[str, Meta(min_length=1, max_length=600)]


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


class _Heading(Spec, frozen=True):
    """The keys of a template that are the same in all its cases."""

    id: Id
    title: Annotated[str, Meta(max_length=70)] = ""
    formerly: Annotated[tuple[Id, ...], Meta(max_length=20)] = ()
    difficulty: Annotated[int, Meta(ge=1, le=3)] = 1
    outside: bool = False
    cases: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=30)] = (Row(),)
    situations: Annotated[tuple[dict[str, Any], ...], Meta(min_length=1, max_length=30)] = ({},)


class _Situation(Row, frozen=True):
    """The keys of a situation that fill in its template's texts and formulas."""

    situation: Words | None = None


def load_skill(
    path: Path, skill: str, outside: bool, story: Collection[str], *, deferred: bool
) -> Skill:
    """Read and check one skill file.

    `story` holds the names, such as `response`, that every template may use. If `deferred`, each
    case is built and checked only when it is first used.
    """
    raw = read_yaml(path)
    file = convert(raw, _File)
    if file.replaces not in (None, skill):
        raise BankError(raw.place, f"To replace it, name this file {file.replaces}.yaml")
    if not file.templates and not file.facts:
        raise BankError(raw.place, "A skill needs templates or facts")
    with bounded(raw.place):
        templates = tuple(
            _template(each, skill, outside, file.symbols, story, deferred=deferred)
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
    *,
    deferred: bool,
) -> Template:
    shared = {key: raw[key] for key in _Heading.__struct_fields__ if key in raw}
    heading = convert(placed(PlacedMapping(shared), raw.place), _Heading)
    body = placed(PlacedMapping({key: raw[key] for key in raw if key not in shared}), raw.place)
    if isinstance(body.get("symbols", {}), dict):
        body["symbols"] = {**symbols, **body.get("symbols", {})}
    if not is_scenario(raw):
        builders = [partial(_case, body, row, story) for row in heading.cases]
    elif "cases" in raw:
        raise BankError(raw["cases"].place, "A scenario has 'situations' in place of 'cases'")
    else:
        situations = raw.get("situations", [placed(PlacedMapping(), raw.place)])
        builders = [
            partial(_situation, body, each, number, story)
            for number, each in enumerate(situations, 1)
        ]
    return Template(
        id=str(heading.id),
        skill=skill,
        place=raw.place,
        difficulty=heading.difficulty,
        outside=outside or heading.outside,
        cases=DeferredCases(builders, raw.place)
        if deferred
        else tuple(each() for each in builders),
        formerly=tuple(map(str, heading.formerly)),
        title=str(heading.title),
        case_names=_case_names(raw),
    )


def _case_names(template: PlacedMapping) -> tuple[str, ...]:
    rows = template.get("cases") or template.get("situations") or [{}]
    names = [row.get("name", "") for row in rows]
    for position, name in enumerate(names):
        if name and name in names[:position]:
            raise BankError(name.place, f"Two cases have the name '{name}'")
    return tuple(map(str, names))


def _case(body: PlacedMapping, row: Row, story: Collection[str]) -> Case:
    """Build the case that one row of `cases` makes of a template."""
    case = convert(body, Case, Builder(row, body.place))
    check_names(case, story, body.place)
    return case


def _situation(
    body: PlacedMapping, raw: PlacedMapping, number: int, story: Collection[str]
) -> Case:
    """The case that one situation makes of a scenario. Its texts may use `{answer}`."""
    own = {key: raw[key] for key in SITUATION_KEYS if key in raw}
    rest = {key: raw[key] for key in raw if key not in own}
    situation = convert(placed(PlacedMapping(rest), raw.place), _Situation)
    words = dict(situation.words)
    if situation.situation is not None:
        words["situation"] = situation.situation
    if isinstance(own.get("answer"), str):
        words["answer"] = own["answer"]
    builder = Builder(Row(words, situation.formulas), raw.place)
    case = scenario_case(placed(PlacedMapping(body | own), raw.place), number, builder)
    check_names(case, story, body.place)
    return case


def field_builder(place: Place) -> Callable[[Any, Any], Any]:
    """The hook with which `convert` builds formulas, prose and blocks outside any template."""
    return Builder(Row(), place)
