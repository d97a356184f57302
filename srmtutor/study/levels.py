"""What a mock exam is made of at each of its three levels, and which level suits a learner."""

import math
from dataclasses import dataclass
from typing import Literal

from srmtutor.model.problem import Kind

Level = Literal["easier", "exam", "harder"]
SECONDS_A_QUESTION = 6 * 60

# The share of each kind of question in a mock exam. Half of the SOA's samples are conceptual,
# and candidates report more than that on the day.
KIND_SHARES: dict[Kind, float] = {"concept": 0.6, "calculation": 0.25, "figure": 0.15}
_READY_FOR_EXAM = 0.5
_READY_FOR_HARDER = 0.8


@dataclass(frozen=True)
class Mix:
    """A level's title, and the shares of its calculations and figures of difficulty 1 and 3."""

    title: str
    summary: str
    easy: float
    hard: float

    def quotas(self, questions: int) -> dict[int, int]:
        """Count the questions of difficulty 3, and of 1. Rounding never eases an exam."""
        return {3: math.ceil(self.hard * questions), 1: math.floor(self.easy * questions)}


LEVELS: dict[Level, Mix] = {
    "easier": Mix("Mock exam (easier)", "Most calculations are easier than the exam's.", 0.65, 0),
    "exam": Mix("Mock exam (exam level)", "The mix of the real exam.", 0.1, 0.12),
    "harder": Mix(
        "Mock exam (harder)",
        "Up to half the calculations are as hard as the exam's hardest.",
        0,
        0.5,
    ),
}


def suggested_level(expected_score: float | None) -> Level:
    """Suggest the level for a learner expected to score this share, from 0 to 1, on the real exam.

    While too little is known to expect a score, it is the exam's own level, which measures one.
    """
    if expected_score is None:
        return "exam"
    if expected_score < _READY_FOR_EXAM:
        return "easier"
    return "exam" if expected_score < _READY_FOR_HARDER else "harder"
