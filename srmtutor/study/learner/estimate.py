"""The expected exam score with its interval, and the mastery of any part of the syllabus."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from srmtutor.model.problem import LETTERS
from srmtutor.stats import Array
from srmtutor.study.learner.belief import chance_at
from srmtutor.study.learner.curriculum import Side
from srmtutor.study.learner.knowledge import CEILING, Knowledge

CONFIDENCE = 0.9
GUESS = 1 / len(LETTERS)
_Z = 1.645
# A score is shown only once it rests on this many answers, and its interval is no wider than this.
_FEWEST_ANSWERS = 20
_WIDEST_INTERVAL = 0.35


@dataclass(frozen=True)
class Estimate:
    """The share of questions that would be right if the exam were today, from 0 to 1.

    The interval is for the average over many exams; one exam's score varies more. `tried` is the
    share of the exam whose skills have been asked about. Until there is `enough` evidence, the
    figures are mostly assumption, and no screen shows them.
    """

    expected: float
    low: float
    high: float
    tried: float
    enough: bool


def cell_mastery(knowledge: Knowledge, levels: Array | None = None) -> Array:
    """Give the share of each cell's exam questions that would be right without a guess.

    `levels` stand in for the believed ones, to ask what a change in them would do.
    """
    assumed = knowledge.curriculum.assumed
    levels = knowledge.levels if levels is None else levels
    known = chance_at(levels, knowledge.variances + assumed.item_spread**2)
    return (1 - assumed.careless) * known


def cell_slopes(knowledge: Knowledge) -> Array:
    """Give how fast each cell's mastery rises with its level."""
    step = 0.1
    return (cell_mastery(knowledge, knowledge.levels + step) - cell_mastery(knowledge)) / step


def shares_of(knowledge: Knowledge, skills: Iterable[str], side: Side | None = None) -> Array:
    """Weigh these skills' cells as the exam does, or equally if none of them is on the exam."""
    curriculum = knowledge.curriculum
    chosen = np.zeros(len(curriculum.cells))
    for skill in skills:
        for place in curriculum.places[skill]:
            if side in (None, curriculum.cells[place].side):
                chosen[place] = 1.0
    weighted = chosen * curriculum.weights
    shares = weighted if weighted.any() else chosen
    return shares / (shares.sum() or 1.0)


def mastery_of(knowledge: Knowledge, skills: Iterable[str], side: Side | None = None) -> float:
    """Give the share of the exam's questions on these skills that is known, from 0 to 1."""
    return float(shares_of(knowledge, skills, side) @ cell_mastery(knowledge))


def mastery_bounds(knowledge: Knowledge, shares: Array, deviations: float) -> Array:
    """Give the mastery of some weighted cells, so many standard deviations below and above.

    They are worked in log odds, so that they lean away from 0 and from 1.
    """
    known = float(shares @ cell_mastery(knowledge))
    slopes = shares * cell_slopes(knowledge) / (known * (1 - known))
    variance = slopes @ knowledge.belief.covariance[:CEILING, :CEILING] @ slopes
    margin = deviations * np.sqrt(variance)
    return chance_at(np.log(known / (1 - known)) + np.array([-margin, margin]))


def estimate_score(knowledge: Knowledge) -> Estimate:
    """Estimate the exam score. What is not known is guessed among five choices."""
    curriculum = knowledge.curriculum
    shares = shares_of(knowledge, curriculum.places)
    known = float(shares @ cell_mastery(knowledge))
    ends = mastery_bounds(knowledge, shares, _Z)
    below, above = np.hypot((1 - GUESS) * (ends - known), _Z * curriculum.assumed.model_spread)
    expected = GUESS + (1 - GUESS) * known
    low = max(expected - float(below), GUESS)
    high = min(expected + float(above), 1.0)

    tried = [(each, knowledge.record(each.id).answers) for each in curriculum.skills]
    answers = sum(count for each, count in tried if each.weight)
    return Estimate(
        expected=expected,
        low=low,
        high=high,
        tried=sum(each.weight for each, count in tried if count),
        enough=answers >= _FEWEST_ANSWERS and high - low <= _WIDEST_INTERVAL,
    )
