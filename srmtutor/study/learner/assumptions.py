"""The learner model's constants. docs/learner-model.md says how they were chosen.

A level is the log odds of knowing an exam-level question without guessing: 0 is an even chance,
-3 is about 5% and 3 about 95%. A spread is a standard deviation in those units.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Start:
    """The level assumed before any answer, and how far learners and their topics differ from it."""

    level: float
    spread: float
    topic_spread: float


@dataclass(frozen=True)
class Assumptions:
    # The start depends on whether the learner has said that they are new to the material.
    # Someone new may still know one topic, which then says little of the others.
    start_when_new: Start = Start(-4.7, 0.8, 2.1)
    start_when_not_new: Start = Start(0.1, 1.8, 1.5)
    start_when_unsaid: Start = Start(-1.3, 3.0, 1.5)
    # How far one learner's units and skills differ.
    unit_spread: float = 1.3
    skill_spread: float = 0.7
    # How much of a skill's own strength or weakness it takes from the skills that it needs.
    inherited: float = 0.6
    # Concepts against calculations: for the learner as a whole, and within one skill.
    side_spread: float = 0.4
    skill_side_spread: float = 0.4

    # One question. Each step of difficulty costs this much, and items differ besides.
    difficulty_step: float = 0.4
    item_spread: float = 1.0
    # The share of answers that are careless, and so no better than a guess.
    careless: float = 0.01

    # Study closes a share of the gap between a skill's level and the learner's ceiling, the level
    # that study brings them to. The ceiling is learned from their answers.
    ceiling: float = 2.5
    ceiling_spread: float = 1.0
    lesson_closes: float = 0.55
    summary_closes: float = 0.18
    solution_closes: float = 0.06
    statement_closes: float = 0.04
    card_closes: float = 0.01
    # How unevenly study works, as the spread that closing the whole gap would add.
    study_spread: float = 1.3

    # What study adds fades with this half-life in days. Review on a later day lengthens it, by
    # more the more had faded. How fast this learner forgets is learned from their answers.
    half_life: float = 45.0
    spacing: float = 5.0
    forgetting_spread: float = 0.5
    # The days in which study elsewhere, or none, could make a learner anyone else.
    days_to_change: float = 800.0
    # How far a level may move with each answer, so that the latest answers count most.
    answer_spread: float = 0.17

    # An item is easier for a while once its own solution has been read, and its answers say
    # something of it alone. Both count for less once it has been met a few times.
    seen_gain: float = 0.4
    seen_half_life: float = 7.0
    times_while_novel: int = 3

    # What more answers cannot remove from the expected score, as a spread in the score itself.
    model_spread: float = 0.02
