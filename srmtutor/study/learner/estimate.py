"""The expected exam score, with an interval."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from srmtutor.model.problem import LETTERS
from srmtutor.study.learner.memory import Memory

LEVEL = 0.9
GUESS = 1 / len(LETTERS)
_Z = 1.645
# The variance of one answer's credit is at most 0.39, with five choices.
_ANSWER_VARIANCE = 0.3
# Errors that more answers do not shrink, as standard deviations. Practice differs from the exam
# by this much of the share known, and a learner's forgetting by this much of what has faded.
_PRACTICE_ERROR, _FADING_ERROR = 0.05, 0.4
# A few answers say little of a skill's other items, and Today stops asking after lucky ones. So
# each skill also counts this many answers at the learner's average over all skills.
_BORROWED = 2
# An answer shows what was known before its solution was read. Reading closes this much of the gap.
_LEARNED = 0.1


@dataclass(frozen=True)
class Estimate:
    """Shares from 0 to 1: of questions right if the exam were today, and of the exam `tried`.

    The interval is for the average over many exams. One exam's score varies more.
    """

    expected: float
    low: float
    high: float
    tried: float


def estimate_score(
    weights: Mapping[str, float], tried: Mapping[str, Memory], today: int
) -> Estimate:
    """What is not known, every unseen skill included, is guessed among five choices."""
    seen = [(weight, tried[skill]) for skill, weight in weights.items() if skill in tried]
    if not seen:
        return Estimate(GUESS, GUESS, GUESS, 0.0)
    answers = sum(memory.weight for _, memory in seen)
    average = sum(memory.credit for _, memory in seen) / answers
    share = known = faded = noise = 0.0
    for weight, memory in seen:
        shown = (memory.credit + _BORROWED * average) / (memory.weight + _BORROWED)
        learned, kept = shown + _LEARNED * (1 - shown), memory.kept(today)
        share += weight
        known += weight * learned * kept
        faded += weight * learned * (1 - kept)
        noise += (weight * kept) ** 2 * _ANSWER_VARIANCE / memory.weight
    margin = _Z * math.sqrt(noise + share * _PRACTICE_ERROR**2 + (_FADING_ERROR * faded) ** 2)
    known = max(known, 0.0)

    def score(part: float) -> float:
        return GUESS + (1 - GUESS) * min(max(part, 0.0), 1.0)

    return Estimate(score(known), score(known - margin), score(known + margin), share)
