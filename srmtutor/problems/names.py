"""Choosing what to ask, given names and a seed."""

from collections.abc import Collection, Sequence
from random import Random

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank, Entry
from srmtutor.bank.schema import Fact, Template
from srmtutor.model.recipe import Form, Recipe
from srmtutor.problems.codes import is_code
from srmtutor.problems.draw import checked_recipe
from srmtutor.problems.statements import FACTS_IN

# As often as each form comes up among the SOA's sample questions.
_FORM_WEIGHTS: dict[Form, int] = {"three": 8, "four": 1, "true": 4, "false": 2}
_STATEMENT_SHARE = {"concept": 0.75, "calculation": 0.3, "figure": 0.3}

Target = Entry | Template | Fact | Recipe


def resolve(bank: Bank, names: Sequence[str]) -> list[Target]:
    """What each id or code stands for. No names stand for every skill."""
    if not names:
        return list(bank.entries.values())
    targets: list[Target] = []
    for name in names:
        if is_code(name):
            targets.append(checked_recipe(bank, name))
        else:
            targets.extend(bank.skills_under(name) or [bank.item(name)])
    return targets


def pick(
    bank: Bank, targets: Sequence[Target], seed: int, suspended: Collection[str] = ()
) -> Recipe:
    """One recipe from the targets, using no template or fact that is suspended."""
    rng = Random(seed)
    for target in rng.sample(targets, len(targets)):
        if recipe := _from_target(bank, target, seed, rng, suspended):
            return recipe
    raise TutorError("Every question on this has been set aside.")


def items_of(recipe: Recipe) -> tuple[str, ...]:
    """The ids of the template or the facts."""
    return (recipe.template,) if recipe.template else recipe.facts


def statement_recipe(lead: Fact, others: Sequence[Fact], seed: int) -> Recipe:
    """A question on `lead`, with as many of the others, in their order, as its form takes.

    It is a single statement only if the facts span fewer than three groups.
    """
    by_group: dict[str, str] = {}
    for fact in (lead, *others):
        by_group.setdefault(fact.group, fact.id)
    forms = [form for form in _FORM_WEIGHTS if FACTS_IN[form] <= len(by_group)]
    weights = [_FORM_WEIGHTS[form] for form in forms]
    form = Random(f"{lead.id}:{seed}").choices(forms, weights)[0] if forms else "single"
    return Recipe(seed, form=form, facts=tuple(by_group.values())[: FACTS_IN[form]])


def _from_target(
    bank: Bank, target: Target, seed: int, rng: Random, suspended: Collection[str]
) -> Recipe | None:
    if isinstance(target, Recipe):
        return target
    if isinstance(target, Template):
        return None if target.id in suspended else Recipe(seed, target.id)
    skill = bank.skill(target.id if isinstance(target, Entry) else target.skill)
    facts = [fact for fact in rng.sample(skill.facts, len(skill.facts)) if fact.id not in suspended]
    if isinstance(target, Fact):
        return None if target.id in suspended else statement_recipe(target, facts, seed)
    templates = [template for template in skill.templates if template.id not in suspended]
    if templates and (not facts or rng.random() >= _STATEMENT_SHARE[target.kind]):
        return Recipe(seed, rng.choice(templates).id)
    return statement_recipe(facts[0], facts, seed) if facts else None
