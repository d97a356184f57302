"""What a finished skill has, though it works without: its descriptions, and enough variety."""

import re
from collections.abc import Iterator

import msgspec

from srmtutor.audit.far.faults import far_faults
from srmtutor.audit.notes import CheckNote
from srmtutor.bank.catalog import Bank, Entry, is_built_in
from srmtutor.bank.schema import ScenarioPart, Skill, Template
from srmtutor.bank.source import BankError
from srmtutor.model.problem import Problem
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw

FEWEST_QUESTIONS = 20
# Enough to meet every one of 20 equally likely questions, 99 times in 100.
_DRAWS = 150
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")


def gaps(bank: Bank, entry: Entry) -> Iterator[BankError]:
    """Each thing that a skill lacks: a fault in the built-in bank, and elsewhere only a note."""
    for gap in _gaps(bank, bank.skill(entry.id)):
        stands = is_built_in(entry.path) or isinstance(gap, CheckNote)
        yield gap if stands else CheckNote(gap.place, gap.cause)


def _gaps(bank: Bank, skill: Skill) -> Iterator[BankError]:
    if skill.facts and not skill.subject:
        yield BankError(skill.place, "The file needs a 'subject' for its statement questions")
    for fact in skill.facts:
        if not fact.marked:
            yield BankError(fact.place, f"{fact.id} needs 'core: true' or 'core: false'")
    for template in skill.templates:
        yield from _undescribed(template)
        yield from far_faults(bank, template)
        if (found := different_questions(bank, template)) < FEWEST_QUESTIONS:
            yield BankError(
                template.place,
                f"{template.id} needs {FEWEST_QUESTIONS} questions that differ in their numbers "
                f"or reasoning, and has {found}",
            )


def different_questions(bank: Bank, template: Template) -> int:
    """How many different questions a template gives, counted no further than it needs."""
    story_words = {words for story in bank.stories for words in story.values()}
    nouns = re.compile("|".join(map(re.escape, sorted(story_words, key=len, reverse=True))))
    seen = set()
    for seed in range(_DRAWS):
        seen.add(_substance(draw(bank, Recipe(seed, template.id)), nouns))
        if len(seen) == FEWEST_QUESTIONS:
            break
    return len(seen)


def _substance(problem: Problem, nouns: re.Pattern[str]) -> tuple[object, ...]:
    """What makes a question the one it is, whatever its story and the order of its choices.

    That is its numbers and formulas, and where a letter answers it, its reasons.
    """
    numbers = _NUMBER.findall(nouns.sub("", msgspec.json.encode(problem.question).decode()))
    formulas = tuple(step.formula for step in problem.steps)
    reasons = () if problem.parts else [nouns.sub("", step.say) for step in problem.steps]
    keys = tuple(part.key for part in problem.parts)
    return tuple(numbers), formulas, keys, tuple(reasons)


def _undescribed(template: Template) -> Iterator[BankError]:
    if not template.title:
        yield BankError(template.place, f"{template.id} needs a 'title'")
    givens = {name: given for case in template.cases for name, given in case.given.items()}
    for name, given in givens.items():
        if not given.meaning:
            yield BankError(given.place, f"'{name}' needs a meaning: formula | meaning | limits")
    scenario = any(isinstance(part, ScenarioPart) for part in template.cases[0].answer)
    if givens and not scenario and len(template.cases) > 1 and not all(template.case_names):
        yield BankError(template.place, f"Each case of {template.id} needs a 'name'")
