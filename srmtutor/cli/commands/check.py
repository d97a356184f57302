"""`srmtutor check`."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import click

from srmtutor import TutorError
from srmtutor.audit.far.samples import far_samples
from srmtutor.audit.faults import faults_across_facts, unlisted_files
from srmtutor.audit.findings import Finding, finding_of, skill_findings
from srmtutor.audit.lessons import lesson_faults, stray_lesson, stray_lessons
from srmtutor.audit.syllabus import syllabus_faults
from srmtutor.bank.catalog import BUILT_IN, Bank, Entry, is_built_in
from srmtutor.bank.files import is_lesson_file, skill_files
from srmtutor.bank.source import BankError
from srmtutor.cli import options
from srmtutor.cli.paths import SkillsPath
from srmtutor.course.outline import find_lesson, outline


@click.command()
@click.argument("places", metavar="[PATH]...", nargs=-1, type=SkillsPath())
@click.option(
    "--draws",
    type=click.IntRange(1, 10_000),
    default=50,
    metavar="N",
    show_default=True,
    help="How many problems to draw from each template.",
)
@click.option("--far", is_flag=True, help="Only print solutions for far numbers, to be read.")
def check(places: tuple[Path, ...], draws: int, far: bool) -> None:
    """Audit the bank, or files and folders of skills and lessons. Exits 1 on a fault."""
    lesson_files = [place for place in places if place.is_file() and is_lesson_file(place)]
    if lesson_files and len(lesson_files) == len(places):
        _check_lessons(lesson_files)
        return
    try:
        bank, entries = _to_check(places)
    except BankError as fault:
        click.echo(fault)
        raise SystemExit(1) from None
    if far:
        for template in (each for entry in entries for each in bank.skill(entry.id).templates):
            click.echo("\n\n".join(far_samples(bank, template)))
        return
    whole = len(entries) == len(bank.entries)
    of_the_whole = (
        chain(syllabus_faults(bank), unlisted_files(bank), stray_lessons(bank)) if whole else ()
    )
    lessons = outline(bank) if whole else [find_lesson(bank, entry.id) for entry in entries]
    together = chain(of_the_whole, faults_across_facts(bank, entries), lesson_faults(bank, lessons))
    _report(chain(skill_findings(bank, entries, draws), map(finding_of, together)))
    skills = [bank.skill(entry.id) for entry in entries]
    templates = sum(len(s.templates) for s in skills)
    facts = sum(len(s.facts) for s in skills)
    click.echo(f"No faults. Skills: {len(skills)}, templates: {templates}, facts: {facts}.")


def _report(found: Iterable[Finding]) -> None:
    """Print each fault and note as it is found, and exit if there was a fault."""
    faults = 0
    for each in found:
        click.echo(each.line)
        if each.is_fault:
            faults += 1
    if faults:
        click.echo(f"Faults: {faults}")
        raise SystemExit(1)


def _check_lessons(files: list[Path]) -> None:
    """Check lessons by themselves, without auditing their skills' templates."""
    wanted = {file.resolve() for file in files}
    bank = Bank(BUILT_IN, [each for each in files if not is_built_in(each)])
    lessons = [each for each in outline(bank) if each.path.resolve() in wanted]
    unclaimed = wanted - {each.path.resolve() for each in lessons}
    errors = chain(map(stray_lesson, unclaimed), lesson_faults(bank, lessons, with_notes=True))
    _report(map(finding_of, errors))
    click.echo(f"No faults. Lessons: {len(lessons)}.")


def _to_check(places: tuple[Path, ...]) -> tuple[Bank, list[Entry]]:
    """Open the bank that holds these places, and list the skills to check in it.

    A folder with a syllabus.yaml is a bank in itself; other skills join the built-in one.
    """
    whole = [place for place in places if (place / "syllabus.yaml").is_file()]
    if whole and len(places) > 1:
        raise TutorError(f"{whole[0]} is a whole bank, so check it by itself.")
    if whole or not places:
        bank = Bank(whole[0]) if whole else options.open_bank()
        entries = list(bank.entries.values())
    else:
        bank = Bank(BUILT_IN, places)
        entries = [entry for entry in bank.entries.values() if entry.own]
    for place in places:
        if not entries or not skill_files(place):
            raise TutorError(f"There are no skill files (.yaml) in {place}.")
    return bank, entries
