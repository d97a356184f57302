"""What a question on each cell is worth to the exam-day score, and the minutes that it takes."""

import numpy as np

from srmtutor.stats import Array
from srmtutor.study.learner.curriculum import Side
from srmtutor.study.learner.estimate import cell_mastery
from srmtutor.study.learner.gains import gains_from
from srmtutor.study.learner.knowledge import Knowledge

# The minutes to answer and then read the solution: when it was known, and when it was not.
_STATEMENT_MINUTES = (0.4, 0.7)
_CALCULATION_MINUTES = (3.0, 5.0)
# A question that was missed is surely not known, so it has more to teach than its fellows.
_FOR_A_MISS = 1.3
# Where a level is in doubt, an answer also shows whether the lesson is needed.
_FOR_DOUBT = 0.7
# Nothing is worth nothing, so that an expert's practice still goes by the exam's weights.
_LEAST_GAIN = 1e-4


def only_cell(knowledge: Knowledge, skill: str, side: Side) -> Array:
    """Give worth to one side of one skill, and to nothing else."""
    worth = np.zeros(len(knowledge.levels))
    worth[knowledge.curriculum.place(skill, side)] = 1.0
    return worth


def worth_a_minute(knowledge: Knowledge, days_left: int | None) -> Array:
    """Give what a minute of questions on each cell would add to the share of the exam known."""
    curriculum, calculates = knowledge.curriculum, knowledge.curriculum.calculations
    assumed = curriculum.assumed
    mastery = cell_mastery(knowledge)
    share = np.where(calculates, assumed.solution_closes, assumed.statement_closes)
    minutes = np.where(
        calculates,
        np.interp(1 - mastery, (0, 1), _CALCULATION_MINUTES),
        np.interp(1 - mastery, (0, 1), _STATEMENT_MINUTES),
    )
    gains = np.maximum(gains_from(knowledge, share, days_left), _LEAST_GAIN)
    taught = curriculum.for_cells([knowledge.record(each.id).taught for each in curriculum.skills])
    gains *= np.where(calculates | (taught > 0), 1.0, 1 + _FOR_DOUBT * knowledge.variances)
    gains[list(cells_with_misses(knowledge))] *= _FOR_A_MISS
    worth: Array = curriculum.study_weights * gains / minutes
    return worth


def cells_with_misses(knowledge: Knowledge) -> set[int]:
    """Find the cells with a miss that should come back."""
    return {
        knowledge.curriculum.place(memory.skill, memory.side)
        for item, memory in knowledge.items.items()
        if memory.missed_in and knowledge.is_owed(item)
    }
