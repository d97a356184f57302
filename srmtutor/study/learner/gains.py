"""What a piece of study would add to the exam-day score, and what an answer would tell."""

import numpy as np

from srmtutor.stats import Array
from srmtutor.study.learner.belief import chance_at
from srmtutor.study.learner.estimate import cell_mastery, cell_slopes
from srmtutor.study.learner.knowledge import CEILING, FORGETTING, Knowledge
from srmtutor.study.learner.updating import lengthened, share_closed

# A gain need last only until its next review, which is never taken to be further off than this.
LONGEST_HORIZON = 30
# A skill is due once this share of what study added to it has faded.
_FADED_WHEN_DUE = 0.2


def gains_from(knowledge: Knowledge, share: Array | float, days_left: int | None) -> Array:
    """Give the mastery that each cell would gain by the exam, from study that closes this share.

    The study raises the level, and also makes what was learned before fade more slowly.
    """
    horizon = LONGEST_HORIZON if days_left is None else min(days_left, LONGEST_HORIZON)
    ceiling = knowledge.belief.mean[CEILING]
    forgetting = max(knowledge.belief.mean[FORGETTING], 0.0)

    def mastery_then(added: Array | float, half_life: Array) -> Array:
        lost = forgetting * (knowledge.fresh + added) * (1 - 0.5 ** (horizon / half_life))
        return cell_mastery(
            knowledge, knowledge.levels + added - np.minimum(lost, knowledge.fresh + added)
        )

    closed = share_closed(knowledge.curriculum.assumed, share, knowledge.studied)
    added = closed * np.maximum(ceiling - knowledge.levels, 0.0)
    return mastery_then(added, lengthened(knowledge, share)) - mastery_then(
        0.0, knowledge.half_life
    )


def doubt_removed(knowledge: Knowledge, parts: Array, guess: float) -> Array:
    """Say, for each cell, how far one answer on it would narrow what is believed of some parts.

    Each row of `parts` weighs the cells into one figure, and the result is the fall in the sum of
    those figures' variances. `guess` is the chance of a right answer by luck.
    """
    slopes = cell_slopes(knowledge)
    right = guess + (1 - guess) * cell_mastery(knowledge)
    links = (parts * slopes) @ knowledge.belief.covariance[:CEILING, :CEILING]
    removed: Array = (links**2).sum(axis=0) * ((1 - guess) * slopes) ** 2 / (right * (1 - right))
    return removed


def chance_above(knowledge: Knowledge, level: float) -> Array:
    """Give the chance that each cell's level is above this one."""
    # A logistic curve with this slope is within 0.01 of the normal's.
    return chance_at(1.7 * (knowledge.levels - level) / np.sqrt(knowledge.variances))


def due_day(knowledge: Knowledge, skill: str) -> int | None:
    """Give the day on which a skill falls due for review, or None if it was never studied here."""
    days = [
        knowledge.studied_on[place] - knowledge.half_life[place] * np.log2(1 - _FADED_WHEN_DUE)
        for place in knowledge.curriculum.places[skill]
        if knowledge.studied_on[place]
    ]
    return round(min(days)) if days else None
