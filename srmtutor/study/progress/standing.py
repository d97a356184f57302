"""Where a learner stands in each topic, unit and skill, as the learner model has it."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from srmtutor.bank.catalog import Bank, Entry
from srmtutor.bank.syllabus import Unit
from srmtutor.study.learner.estimate import GUESS, mastery_of
from srmtutor.study.learner.gains import due_day
from srmtutor.study.learner.knowledge import Knowledge
from srmtutor.study.learner.weights import skill_weights, topic_weights
from srmtutor.study.today.teaching import KNOWN, NEEDS_A_LESSON, skill_mastery

State = Literal["known", "shaky", "weak", "untried"]
# Each state's mark, and what it means. No mark is told from another by color.
MARKS: dict[State, str] = {"known": "●", "shaky": "◐", "weak": "○", "untried": "·"}
LEGEND = "● known  ◐ partly  ○ not yet  · not tried"


@dataclass(frozen=True)
class SkillStanding:
    """Where the learner stands in one skill.

    `mastery` is from 0 to 1. For a skill not tried, it is inferred from the others.
    """

    id: str
    title: str
    unit: str
    on_exam: bool
    attempts: int
    mastery: float
    state: State
    due: date | None


@dataclass(frozen=True)
class UnitStanding:
    """Where the learner stands in one unit.

    `to_gain` is what knowing all of it would add to the score. `calculations` is None if it has
    none. Its figures are inferred from other units until it is `tried`.
    """

    id: str
    title: str
    weight: float
    tried: bool
    mastery: float
    concepts: float
    calculations: float | None
    to_gain: float


@dataclass(frozen=True)
class TopicStanding:
    """Where the learner stands in one topic. `mastery` weighs its skills as the exam does."""

    id: str
    title: str
    weight: float
    mastery: float
    skills: tuple[SkillStanding, ...]


def skill_standings(bank: Bank, knowledge: Knowledge) -> dict[str, SkillStanding]:
    """Give each skill's standing, in study order."""
    weights = skill_weights(bank)

    def standing(entry: Entry, mastery: float) -> SkillStanding:
        answers = knowledge.record(entry.id).answers
        due = due_day(knowledge, entry.id)
        return SkillStanding(
            id=entry.id,
            title=entry.title,
            unit=str(entry.unit.id),
            on_exam=entry.id in weights,
            attempts=answers,
            mastery=mastery,
            state=_state(mastery) if answers else "untried",
            due=date.fromordinal(due) if due else None,
        )

    pairs = zip(bank.entries.values(), skill_mastery(knowledge).tolist(), strict=True)
    return {entry.id: standing(entry, mastery) for entry, mastery in pairs}


def unit_standings(bank: Bank, knowledge: Knowledge) -> tuple[UnitStanding, ...]:
    """Give each unit's standing, in study order."""
    weights = skill_weights(bank)

    def standing(unit: Unit) -> UnitStanding:
        entries = [each for each in bank.entries.values() if each.unit is unit]
        skills = [each.id for each in entries]
        weight = sum(weights.get(each, 0.0) for each in skills)
        mastery = mastery_of(knowledge, skills)
        calculates = any(each.kind != "concept" for each in entries)
        return UnitStanding(
            id=str(unit.id),
            title=str(unit.title),
            weight=weight,
            tried=any(knowledge.record(each).answers for each in skills),
            mastery=mastery,
            concepts=mastery_of(knowledge, skills, "concept"),
            calculations=mastery_of(knowledge, skills, "calculation") if calculates else None,
            to_gain=weight * (1 - GUESS) * (1 - mastery),
        )

    return tuple(map(standing, bank.units))


def topic_standings(bank: Bank, knowledge: Knowledge) -> tuple[TopicStanding, ...]:
    """Give each topic's standing, with its skills'."""
    weights = topic_weights(bank)
    skills = skill_standings(bank, knowledge)
    topics = []
    for topic in bank.topics:
        members = [each.id for each in bank.entries.values() if each.topic is topic]
        topics.append(
            TopicStanding(
                id=str(topic.id),
                title=str(topic.title),
                weight=weights.get(topic.id, 0.0),
                mastery=mastery_of(knowledge, members),
                skills=tuple(skills[name] for name in members),
            )
        )
    return tuple(topics)


def most_to_gain(units: tuple[UnitStanding, ...], count: int) -> list[UnitStanding]:
    """List so many of the exam's units, first the one that could add most to the score."""
    return sorted((each for each in units if each.weight), key=lambda each: -each.to_gain)[:count]


def _state(mastery: float) -> State:
    if mastery >= KNOWN:
        return "known"
    return "shaky" if mastery >= NEEDS_A_LESSON else "weak"
