"""Which lessons a learner still needs, and which of them should come next."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from srmtutor.stats import Array
from srmtutor.study.learner.estimate import cell_mastery
from srmtutor.study.learner.gains import gains_from
from srmtutor.study.learner.knowledge import Knowledge

# Below this mastery, a skill is taken as not known.
NEEDS_A_LESSON = 0.4
# Up to this one, a skill that has not been taught may still need its lesson. A statement or two
# is asked to find out, and if it is still in between, the summary is tried first.
MAY_NEED_A_LESSON = 0.55
KNOWN = 0.7
# Staying in a unit is worth this much more than a lesson elsewhere.
_FOR_THE_SAME_UNIT = 1.3


@dataclass(frozen=True)
class NextLesson:
    """The skill to teach, and what a minute of the lessons that it leads to is worth."""

    skill: str
    worth: float


def by_skill(knowledge: Knowledge, of_cells: Array) -> Array:
    """Add up a figure over each skill's cells, in study order."""
    return np.bincount(knowledge.curriculum.skill_rows, of_cells).astype(float)


def skill_mastery(knowledge: Knowledge) -> Array:
    """Give each skill's mastery, in study order."""
    weights = knowledge.curriculum.study_weights
    return by_skill(knowledge, weights * cell_mastery(knowledge)) / by_skill(knowledge, weights)


def unlearned(knowledge: Knowledge, below: float = NEEDS_A_LESSON) -> list[str]:
    """List the skills, in study order, that have not been taught and are unmet or below a level."""
    skills = zip(knowledge.curriculum.skills, skill_mastery(knowledge), strict=True)
    return [
        each.id
        for each, mastery in skills
        if (mastery < below or is_unmet(knowledge, each.id))
        and not knowledge.record(each.id).taught
    ]


def is_unmet(knowledge: Knowledge, skill: str) -> bool:
    """Say whether someone new has answered nothing on a skill.

    They have said that they have not studied it, so doing well elsewhere does not show it known.
    """
    return bool(knowledge.curriculum.is_new) and not knowledge.record(skill).answers


def next_lesson(
    knowledge: Knowledge, minutes: Mapping[str, float], days_left: int | None, *, in_order: bool
) -> NextLesson | None:
    """Choose among the lessons that `minutes` gives the length of, never before what one needs.

    `in_order` takes them in study order. Otherwise it heads for the skill that gains most for each
    minute, counting the lessons on the way to it. Someone new finishes a unit before the next.
    """
    curriculum = knowledge.curriculum
    skills = curriculum.skills
    lengths = np.array([minutes.get(each.id, 0.0) for each in skills])
    wanted = lengths > 0
    if not wanted.any():
        return None
    gains = gains_from(knowledge, curriculum.assumed.lesson_closes, days_left)
    gains = np.where(wanted, by_skill(knowledge, curriculum.study_weights * gains), 0.0)
    on_the_way = np.where(wanted, curriculum.ancestry, 0.0)
    worth = np.where(wanted, on_the_way @ gains / np.maximum(on_the_way @ lengths, 1e-9), -1.0)

    unit = next((each.unit for each in skills if each.id == knowledge.last_lesson), None)
    in_unit = wanted & np.array([each.unit == unit for each in skills])
    if curriculum.is_new and in_unit.any():
        goal = np.argmax(in_unit)
    elif in_order:
        goal = np.argmax(wanted)
    else:
        goal = np.argmax(worth * np.where(in_unit, _FOR_THE_SAME_UNIT, 1.0))
    return NextLesson(skills[int(np.argmax(on_the_way[goal]))].id, float(worth.max()))
