"""Sittings that the learner aims at one unit or skill: working through it, or testing out of it."""

from collections.abc import Iterator, Sequence

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.study.learner.curriculum import Side
from srmtutor.study.learner.estimate import mastery_of
from srmtutor.study.practice.activities import Activity, Ask, Teach
from srmtutor.study.practice.choosing import Chooser
from srmtutor.study.practice.logbook import Logbook
from srmtutor.study.practice.quiz import Rules
from srmtutor.study.practice.scope import Scope, exam_scope
from srmtutor.study.practice.worth import only_cell
from srmtutor.study.today.teaching import KNOWN, MAY_NEED_A_LESSON, unlearned

TEST_OUT_RULES = Rules(length=None, purpose="test-out")


def work_through(bank: Bank, logbook: Logbook, unit: str, seed: int) -> Iterator[Activity]:
    """Take a unit's skills in order: teach what is not known, and ask about each side of it."""
    entries = bank.skills_under(unit)
    chooser = Chooser(bank, exam_scope(entries), seed)
    for skill in chooser.scope.skills:
        knowledge = logbook.knowledge(bank)
        mastery = mastery_of(knowledge, [skill])
        sides = _sides(bank.entries[skill])
        if mastery >= KNOWN and skill not in unlearned(knowledge):
            yield from _questions(chooser, logbook, skill, sides[-1:], "Confirming it")
            continue
        is_met = skill not in unlearned(knowledge, MAY_NEED_A_LESSON)
        yield Teach(skill, "Next in the unit", summary_only=is_met, with_unit=not is_met)
        yield from _questions(chooser, logbook, skill, sides, "Next in the unit")


def testing_out(bank: Bank, logbook: Logbook, entries: Sequence[Entry], seed: int) -> Iterator[Ask]:
    """Ask exam-level questions on each skill, leaving a skill at its first miss.

    One skill by itself gets two questions, and each skill of a unit gets one. The model takes a
    skill whose last such answer was right as needing no lesson.
    """
    skills = tuple(each.id for each in entries)
    scope = exam_scope(entries) if len(skills) > 1 else Scope(skills, frozenset(skills))
    chooser = Chooser(bank, scope, seed, lowest_level=2)
    for skill in scope.skills:
        hardest = _sides(bank.entries[skill])[-1]
        sides: Sequence[Side] = [hardest] if len(skills) > 1 else ["concept", hardest]
        for ask in _questions(chooser, logbook, skill, sides, "I know this"):
            yield ask
            if logbook.knowledge(bank).record(skill).misses:
                break


def _sides(entry: Entry) -> list[Side]:
    return ["concept"] if entry.kind == "concept" else ["concept", "calculation"]


def _questions(
    chooser: Chooser, logbook: Logbook, skill: str, sides: Sequence[Side], reason: str
) -> Iterator[Ask]:
    for side in sides:
        knowledge = logbook.knowledge(chooser.bank)
        if recipe := chooser.choose(
            knowledge, only_cell(knowledge, skill, side), logbook.suspended()
        ):
            yield Ask(recipe, reason)
