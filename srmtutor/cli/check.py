"""`srmtutor check`."""

from itertools import chain
from pathlib import Path

import click

from srmtutor import TutorError
from srmtutor.audit.faults import bank_faults, unlisted_files
from srmtutor.audit.syllabus import syllabus_faults
from srmtutor.bank.catalog import BUILT_IN, Bank, Entry, skill_files
from srmtutor.bank.source import BankError
from srmtutor.cli import options
from srmtutor.cli.paths import SkillsPath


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
def check(places: tuple[Path, ...], draws: int) -> None:
    """Audit the bank, or files and folders of skills. Exits 1 on a fault."""
    try:
        bank, entries = _to_check(places)
    except BankError as fault:
        click.echo(fault)
        raise SystemExit(1) from None
    whole = len(entries) == len(bank.entries)
    faults = 0
    of_the_whole = chain(syllabus_faults(bank), unlisted_files(bank)) if whole else ()
    for found in chain(of_the_whole, bank_faults(bank, entries, draws)):
        click.echo(found)
        faults += 1
    if faults:
        click.echo(f"Faults: {faults}")
        raise SystemExit(1)
    skills = [bank.skill(entry.id) for entry in entries]
    templates, facts = sum(len(s.templates) for s in skills), sum(len(s.facts) for s in skills)
    click.echo(f"No faults. Skills: {len(skills)}, templates: {templates}, facts: {facts}.")


def _to_check(places: tuple[Path, ...]) -> tuple[Bank, list[Entry]]:
    """A folder with a syllabus.yaml is a bank in itself; other skills join the built-in one."""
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
