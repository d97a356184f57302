"""What a sitting may ask about."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.bank.schema import Fact, Template
from srmtutor.model.recipe import Recipe
from srmtutor.problems.names import items_of, resolve
from srmtutor.problems.templates import kind_of
from srmtutor.study.learner.curriculum import Side

Item = Template | Fact
_STATEMENT_DIFFICULTY = 2


@dataclass(frozen=True)
class Scope:
    """Some skills, with what narrows their questions. `first` are problems named by their codes.

    A skill in `only` is asked through those items alone. What lies outside the readings is asked
    only of the skills in `with_outside`. With `weak` it keeps to the weaker skills, and with
    `unseen` to questions that have not been met.
    """

    skills: tuple[str, ...]
    with_outside: frozenset[str] = frozenset()
    only: Mapping[str, frozenset[str]] = field(default_factory=dict)
    first: tuple[Recipe, ...] = ()
    side: Side | None = None
    difficulty: int | None = None
    weak: bool = False
    unseen: bool = False

    def allows(self, item: Item) -> bool:
        if item.skill in self.only:
            return item.id in self.only[item.skill]
        return (
            (not item.outside or item.skill in self.with_outside)
            and self.side in (None, side_of(item))
            and self.difficulty in (None, difficulty_of(item))
        )


def side_of(item: Item) -> Side:
    """Say whether a template or a fact is about its skill's concepts or its calculations."""
    if isinstance(item, Fact) or kind_of(item.cases[0]) == "concept":
        return "concept"
    return "calculation"


def difficulty_of(item: Item) -> int:
    """Give a template's difficulty. A fact counts as exam level."""
    return item.difficulty if isinstance(item, Template) else _STATEMENT_DIFFICULTY


def exam_scope(entries: Iterable[Entry]) -> Scope:
    """Keep to the readings among these skills. The learner's own skills count as asked for."""
    chosen = [each for each in entries if each.own or not each.outside]
    own = frozenset(each.id for each in chosen if each.own and each.outside)
    return Scope(tuple(each.id for each in chosen), own)


def ticked_scope(bank: Bank, ticked: Collection[str], *, with_outside: bool) -> Scope:
    """Keep to the skills that are ticked, or take them all if none is.

    Ticking a skill that is outside the exam is asking for it.
    """
    skills = tuple(name for name in bank.entries if name in ticked)
    if with_outside:
        skills = skills or tuple(bank.entries)
        return Scope(skills, frozenset(skills))
    if skills:
        return Scope(skills, frozenset(name for name in skills if bank.entries[name].outside))
    return exam_scope(bank.entries.values())


def scope_of(bank: Bank, names: Sequence[str]) -> Scope:
    """Read ids and codes. No names stand for the whole exam.

    A topic or a unit keeps to the readings. Naming a skill or a set asks for all that it holds.
    """
    if not names:
        return exam_scope(bank.entries.values())
    parts = {each.id for each in bank.topics + bank.units}
    whole: dict[str, None] = {}
    with_outside: set[str] = set()
    only: dict[str, frozenset[str]] = {}
    first: list[Recipe] = []
    for name in names:
        if name in parts:
            scope = exam_scope(bank.skills_under(name))
            whole |= dict.fromkeys(scope.skills)
            with_outside |= scope.with_outside
            continue
        for target in resolve(bank, [name]):
            if isinstance(target, Entry):
                whole[target.id] = None
                with_outside.add(target.id)
                continue
            if isinstance(target, Recipe):
                first.append(target)
            item = bank.item(items_of(target)[0]) if isinstance(target, Recipe) else target
            only[item.skill] = only.get(item.skill, frozenset()) | {item.id}
    only = {skill: items for skill, items in only.items() if skill not in whole}
    return Scope((*whole, *only), frozenset(with_outside), only, tuple(first))
