"""The schema of a skill file. docs/writing-questions.md explains it to authors."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import astuple

from srmtutor.bank.content import BlockSpec, Spec
from srmtutor.bank.fields import Formula, Many, Prose
from srmtutor.bank.givens import Given
from srmtutor.bank.math_field import Latex
from srmtutor.bank.source import Place
from srmtutor.model.problem import Kind

Id = Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*\Z", max_length=60)]
Name = Annotated[str, Meta(pattern=r"^[A-Za-z][A-Za-z0-9_]*\Z", max_length=60)]
Symbols = Annotated[dict[Name, Annotated[str, Meta(max_length=60)]], Meta(max_length=200)]
Formulas = Annotated[dict[Name, Formula], Meta(max_length=60)]
Decimals = Annotated[int, Meta(ge=0, le=8)]


class Rule(Spec, frozen=True):
    """A condition that any numbers must meet, and what to say if they do not."""

    condition: Formula = field(name="if")
    say: Prose


class MistakeSpec(Spec, frozen=True):
    """A wrong formula for a step, and what to tell whoever used it."""

    formula: Formula
    say: Prose


class StepSpec(Spec, frozen=True):
    """One step of a solution: a sentence, and the formula that is worked after it."""

    name: Name
    say: Prose
    formula: Formula
    symbol: Prose | None = None
    also: Many[Formula] = Many()
    mistakes: Annotated[tuple[MistakeSpec, ...], Meta(max_length=12)] = ()
    hint: Prose | None = None
    ask: Prose | None = None
    decimals: Decimals | None = None
    over: Formula | None = None
    show: Many[BlockSpec] = Many()
    sheet: Prose | None = None
    notation: Latex | None = None
    where: tuple[Name, ...] = ()


class PartSpec(Spec, frozen=True):
    """One part of an answer: the step that gives it, and how it is asked for."""

    value: Name
    label: Prose | None = None
    decimals: Decimals | None = None
    percent: bool = False
    range: tuple[Formula | None, Formula | None] = (None, None)
    among: Formula | None = None
    options: Many[BlockSpec] = Many()
    options_from: Formula | None = None
    ordered: bool = False
    choices: Literal["fractions", "rounded"] | None = None

    @property
    def is_pick(self) -> bool:
        """Whether the part is answered by picking an option."""
        return bool(self.options or self.options_from)


class ScenarioPart(PartSpec, frozen=True):
    """The answer of a scenario. Any `options_from` are further rivals, after its `options`."""


class StatementSpec(Spec, frozen=True):
    """A statement about a draw. Its `opposite`, if it has one, is true just when it is false."""

    say: Prose
    true_if: Formula
    why: Prose
    opposite: Prose | None = None
    group: Id | None = None


class Setup(Spec, frozen=True):
    """The keys that a scenario shares with other templates: all but the solution and answer."""

    question: Many[BlockSpec]
    hidden: Formulas = {}
    given: Annotated[dict[Name, Given], Meta(max_length=60)] = {}
    let: Formulas = {}
    valid: Annotated[tuple[Rule, ...], Meta(max_length=30)] = ()
    require: Annotated[tuple[Formula, ...], Meta(max_length=30)] = ()
    symbols: Symbols = {}
    hint: Prose | None = None
    meaning: Prose | None = None
    kind: Kind | None = None


class Case(Setup, frozen=True, kw_only=True):
    """A template as it reads once one of its `cases` or `situations` is put in.

    It has an `answer`, or else `statements`, of which a question has `shown`. Where the condition
    of `undetermined` holds, the answer is that it cannot be determined.
    """

    steps: Annotated[tuple[StepSpec, ...], Meta(max_length=25)] = ()
    answer: Many[PartSpec] = Many()
    undetermined: Rule | None = None
    statements: Annotated[tuple[StatementSpec, ...], Meta(max_length=10)] = ()
    shown: Annotated[int, Meta(ge=3, le=4)] = 3
    subject: Prose | None = None


class Template(Struct, frozen=True):
    """A question that is drawn with fresh numbers, in one of its cases.

    `formerly` has the ids of templates that were merged into it. `case_names` has a name for
    each case, which is empty if none was given.
    """

    id: str
    skill: str
    place: Place
    difficulty: int
    outside: bool
    cases: Sequence[Case]
    formerly: tuple[str, ...] = ()
    title: str = ""
    case_names: tuple[str, ...] = ()


class Fact(Struct, frozen=True):
    """A true statement and its false twin. Facts of one `group` give each other away.

    A `core` fact is a point that the readings make. One that is not `marked` either way is core.
    """

    id: str
    skill: str
    place: Place
    right: str
    wrong: str
    why: str
    reading: str
    group: str
    outside: bool
    core: bool = True
    marked: bool = True


class Skill(Struct, frozen=True):
    """One skill file, loaded. `lesson` is its summary, and `subject` what its facts are about."""

    id: str
    place: Place
    reading: str
    lesson: str
    templates: tuple[Template, ...]
    facts: tuple[Fact, ...]
    subject: str = ""

    @property
    def items(self) -> tuple[Template | Fact, ...]:
        return (*self.templates, *self.facts)

    @property
    def ids(self) -> list[tuple[str, Template | Fact]]:
        """Each id that the file answers to, former ones included, with what it leads to."""
        former = [(name, each) for each in self.templates for name in each.formerly]
        return [*((item.id, item) for item in self.items), *former]


def fields_in(spec: object) -> Iterator[Formula | Prose]:
    """Every formula and piece of prose in any part of a template."""
    waiting = [spec]
    while waiting:
        part = waiting.pop()
        if isinstance(part, (Formula, Prose)):
            yield part
        elif isinstance(part, Spec):
            waiting += filter(None, reversed(astuple(part)))
        elif isinstance(part, tuple):
            waiting += reversed(part)
        elif isinstance(part, Many):
            waiting += reversed(part.items)
        elif isinstance(part, dict):
            waiting += reversed(part.items())


def names_used(spec: object) -> frozenset[str]:
    """Every name that any part of a template reads."""
    return frozenset[str]().union(*(each.names for each in fields_in(spec)))
