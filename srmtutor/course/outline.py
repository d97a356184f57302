"""Which lessons there are, in what order, and how long each takes. No file is parsed for this."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank, Entry
from srmtutor.bank.files import LESSON_SUFFIX
from srmtutor.bank.source import read_source
from srmtutor.bank.syllabus import Unit

# The key under which a file holds a lesson's pages.
PagesKey = Literal["pages", "opening", "closing"]

SUMMARY_MINUTES = 2.0
# Technical prose is read slowly. A turn is two problems, one of them half done.
_WORDS_A_MINUTE = 160
_MINUTES_FOR = {b"caption": 0.5, b"check": 0.5, b"example": 1.5, b"turn": 4.0}
_TIMED_KEY = re.compile(rb"^[ -]+(caption|check|example|turn):", re.MULTILINE)


@dataclass(frozen=True)
class Heading:
    """What is known of a lesson without opening its file, which a skill need not have."""

    id: str
    title: str
    unit: Unit
    path: Path
    section: PagesKey = "pages"

    @property
    def skill(self) -> str | None:
        return self.id if self.section == "pages" else None


def outline(bank: Bank) -> list[Heading]:
    """Every lesson in reading order: each unit's opening, its skills, and its closing."""
    return [each for unit in bank.units for each in _unit_outline(bank, unit)]


def lessons_under(bank: Bank, name: str) -> list[Heading]:
    """The lessons of a topic, a unit or a set, or the one lesson that has this id."""
    skills = {entry.id for entry in bank.skills_under(name)}
    if name in bank.entries:
        return [find_lesson(bank, name)]
    found = [
        each
        for each in outline(bank)
        if each.id in skills or name in (each.id, each.unit.id, each.unit.topic)
    ]
    return found or [find_lesson(bank, bank.item(name).skill)]


def find_lesson(bank: Bank, name: str) -> Heading:
    """The lesson with this id: a skill's, `<unit>/opening` or `<unit>/closing`."""
    if name in bank.entries:
        return _skill_heading(bank.entries[name])
    units = (unit for unit in bank.units if name.startswith(f"{unit.id}/"))
    for heading in (each for unit in units for each in _unit_outline(bank, unit)):
        if heading.id == name:
            return heading
    raise TutorError(f"There is no lesson called {name[:100]!r}.")


def lesson_beside(bank: Bank, name: str, *, after: bool) -> str | None:
    """The id of the lesson that is read after this one, or before it. None if it is at that end."""
    names = _reading_order(bank)
    position = names.index(name) + (1 if after else -1)
    return names[position] if 0 <= position < len(names) else None


def with_unit_pages(bank: Bank, skill: str) -> list[str]:
    """List a skill's lesson with its unit's opening if it comes first, and its closing if last.

    Skills that are outside the exam, or the learner's own, do not count as first or last.
    """
    headings = _unit_outline(bank, bank.entries[skill].unit)
    entries = (bank.entries[each.skill] for each in headings if each.skill)
    taught = [each.id for each in entries if not (each.outside or each.own)]
    opening = [each.id for each in headings if each.section == "opening" and skill in taught[:1]]
    closing = [each.id for each in headings if each.section == "closing" and skill in taught[-1:]]
    return [*opening, skill, *closing]


@lru_cache(maxsize=1)
def _reading_order(bank: Bank) -> list[str]:
    return [heading.id for heading in outline(bank)]


def lesson_minutes(bank: Bank, skill: str) -> float:
    """About how long a skill's whole lesson takes, from a quick scan of its one file."""
    path = bank.entries[skill].lesson_path
    if not path.is_file():
        return SUMMARY_MINUTES
    pages = read_source(path).partition(b"pages:")[2]
    exercises = sum(_MINUTES_FOR[key] for key in _TIMED_KEY.findall(pages))
    return len(pages.split()) / _WORDS_A_MINUTE + exercises + SUMMARY_MINUTES


def unit_path(bank: Bank, unit: Unit) -> Path:
    """Give the path of the file that would hold a unit's opening and closing."""
    return bank.root / "units" / f"{unit.id}{LESSON_SUFFIX}"


def _skill_heading(entry: Entry) -> Heading:
    return Heading(entry.id, entry.title, entry.unit, entry.lesson_path)


def _unit_outline(bank: Bank, unit: Unit) -> list[Heading]:
    path = unit_path(bank, unit)
    source = read_source(path) if path.is_file() else b""

    def part(section: PagesKey, title: str) -> list[Heading]:
        if not re.search(rf"^\W*{section}:".encode(), source, re.MULTILINE):
            return []
        return [Heading(f"{unit.id}/{section}", f"{unit.title}: {title}", unit, path, section)]

    skills = [_skill_heading(entry) for entry in bank.entries.values() if entry.unit is unit]
    return [*part("opening", "the road ahead"), *skills, *part("closing", "looking back")]
