"""The audit of a whole bank, or of some of its skills."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import get_args

from srmtutor.audit.facts import fact_faults
from srmtutor.audit.giveaways import giveaway_faults
from srmtutor.audit.templates import template_faults
from srmtutor.bank.catalog import Bank, Entry
from srmtutor.bank.files import skill_files
from srmtutor.bank.schema import Fact, Skill
from srmtutor.bank.source import BankError, Place
from srmtutor.model.recipe import Form
from srmtutor.problems.codes import tag_of
from srmtutor.render.pages import summary_blocks
from srmtutor.render.terminal.text import block_lines


def skill_faults(bank: Bank, entry: Entry, draws: int) -> Iterator[BankError]:
    """Every fault in one skill, as it is found."""
    try:
        skill = bank.skill(entry.id)
        for template in skill.templates:
            tuple(template.cases)  # A built-in file's cases are checked as they are first used.
        block_lines(summary_blocks(skill))
        yield from _id_faults(bank, skill)
    except BankError as fault:
        yield fault
        return
    yield from fact_faults(skill.facts)
    for template in skill.templates:
        yield from template_faults(bank, template, draws)


def faults_across_facts(bank: Bank, entries: Iterable[Entry]) -> Iterator[BankError]:
    """What gives the facts of those skills away, when they are all seen together."""
    facts: list[Fact] = []
    for entry in entries:
        with suppress(BankError):  # `skill_faults` reports a file that cannot be read.
            facts += bank.skill(entry.id).facts
    return giveaway_faults(facts)


def unlisted_files(bank: Bank) -> Iterator[BankError]:
    """Files in a bank's topic folders that no skill of its syllabus would ever open."""
    listed: set[Path] = {entry.path for entry in bank.entries.values()}
    for path in skill_files(bank.root):
        if path.parent != bank.root and path not in listed:
            yield BankError(Place(path, 1), "syllabus.yaml lists no such skill in this topic")


def _id_faults(bank: Bank, skill: Skill) -> Iterator[BankError]:
    """Report ids and tags that clash. Topics, skills, templates and facts share one namespace."""
    elsewhere = bank.ids(but_for=skill.id)
    taken = {*elsewhere, *bank.entries, *get_args(Form)}
    taken.update(topic.id for topic in bank.syllabus.topics)
    taken.update(unit.id for unit in bank.syllabus.units)
    taken.update(named.id for named in bank.syllabus.sets)
    tags = {tag_of(name): name for name in elsewhere}
    for name, item in skill.ids:
        if name in taken:
            yield BankError(item.place, f"The id '{name}' is already taken")
        elif (other := tags.setdefault(tag_of(name), name)) != name:
            yield BankError(item.place, f"'{name}' has the same code as '{other}'. Rename it")
        taken.add(name)
