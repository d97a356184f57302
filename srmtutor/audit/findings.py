"""Auditing many skills at once, on all of the machine's processors."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from srmtutor.audit.completeness import gaps
from srmtutor.audit.faults import skill_faults
from srmtutor.audit.notes import CheckNote
from srmtutor.bank.catalog import Bank, Entry
from srmtutor.bank.source import BankError

# With fewer, starting the processes would take longer than the work.
_FEWEST_SKILLS_TO_SHARE = 4


class Finding(NamedTuple):
    """A fault or a note, as the line that reports it."""

    line: str
    is_fault: bool


def finding_of(error: BankError) -> Finding:
    """Turn a fault or a note into plain data, which can pass between processes."""
    return Finding(str(error), is_fault=not isinstance(error, CheckNote))


def skill_findings(bank: Bank, entries: Sequence[Entry], draws: int) -> Iterator[Finding]:
    """Yield what is found in each of those skills, in their order."""
    if len(entries) < _FEWEST_SKILLS_TO_SHARE:
        for entry in entries:
            yield from _findings(bank, entry, draws)
        return
    own = tuple(entry.path for entry in bank.entries.values() if entry.own)
    with ProcessPoolExecutor() as pool:
        for found in pool.map(partial(_in_a_worker, bank.root, own, draws), entries):
            yield from found


def _findings(bank: Bank, entry: Entry, draws: int) -> list[Finding]:
    """List a skill's faults or, once it has none, what it lacks."""
    errors = list(skill_faults(bank, entry, draws))
    if not errors:
        try:
            errors.extend(gaps(bank, entry))
        except BankError as fault:  # A draw beyond the first few has failed.
            errors.append(fault)
    return list(map(finding_of, errors))


def _in_a_worker(root: Path, own: tuple[Path, ...], draws: int, entry: Entry) -> list[Finding]:
    return _findings(_workers_bank(root, own), entry, draws)


_workers_bank = cache(Bank)
