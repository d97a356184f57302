"""Run the learner model over real students' answers, and print its chance for each row.

    python scripts/replay_learners.py FILE [--score]

FILE is a CSV with the columns learner, seconds (a time, or 0), skill, item, difficulty (1 to 3)
and correct (0 or 1). Each chance uses only that learner's earlier rows. The subject is not ours, so
each difficulty's overall success rate comes from the file; all other constants are the product's.
With --score it prints the log loss and the calibration error instead.
"""

import argparse
import csv
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from scipy.optimize import brentq

from srmtutor.study.learner.assumptions import Assumptions
from srmtutor.study.learner.curriculum import Curriculum, Listing
from srmtutor.study.learner.evidence import Observation
from srmtutor.study.learner.knowledge import Knowledge, before_any_answer
from srmtutor.study.learner.updating import after, chance_of, on_day

Row = Mapping[str, str]
_SECONDS_A_DAY = 24 * 60 * 60
# The files do not say how many choices a question had, so each is taken to have the exam's five.
_RIGHT, _WRONG = (20, 100), (80, 0)


def chances(rows: Sequence[Row], assumed: Assumptions) -> Iterator[float]:
    """Give the model's chance of a right answer to each row, before it sees the row."""
    # Nothing is known of how the subject's skills are related, so they make one unit. The
    # students had been taught it, so they are not new to it.
    skills = [Listing(name, "topic", "unit") for name in dict.fromkeys(r["skill"] for r in rows)]
    unseen = before_any_answer(Curriculum(skills, is_new=False, assumed=assumed))
    difficulties = {
        name: _difficulty(unseen, [row for row in rows if row["difficulty"] == name])
        for name in {row["difficulty"] for row in rows}
    }
    learners: dict[str, Knowledge] = {}
    for row in rows:
        answer = _right_answer(row, difficulties[row["difficulty"]])
        knowledge = on_day(learners.get(row["learner"], unseen), answer.day)
        yield chance_of(knowledge, answer)
        if not int(row["correct"]):
            answer = replace(answer, act="wrong", percents=_WRONG)
        learners[row["learner"]] = after(knowledge, [answer])


def scores(predicted: Sequence[float], rows: Sequence[Row]) -> tuple[float, float]:
    """Give the log loss, and the mean gap between predicted and seen over ten bins."""
    chance, right = np.array(predicted), np.array([int(row["correct"]) for row in rows])
    bins = np.minimum((10 * chance).astype(int), 9)
    gaps = np.abs(np.bincount(bins, chance - right))
    return -np.log(np.where(right, chance, 1 - chance)).mean(), gaps.sum() / len(rows)


def _right_answer(row: Row, difficulty: float) -> Observation:
    """Make the observation of a right answer to a row, as one given in an exam.

    These were quizzes for credit, which is nearer to our exams than to our practice.
    """
    seconds = float(row["seconds"])
    return Observation(
        source="",
        at=seconds,
        day=1 + int(seconds // _SECONDS_A_DAY),
        skill=row["skill"],
        act="right",
        occasion="exam",
        difficulty=difficulty,
        items=(row["item"],),
        percents=_RIGHT,
    )


def _difficulty(unseen: Knowledge, rows: Sequence[Row]) -> float:
    """Find the difficulty at which a learner of the usual level has these rows' rate of success."""
    usual = unseen.copy()
    usual.belief.covariance[:] = unseen.curriculum.assumed.skill_spread**2
    rate = np.clip(np.mean([int(row["correct"]) for row in rows]), 0.22, 0.96)
    return brentq(lambda each: chance_of(usual, _right_answer(rows[0], each)) - rate, -99, 99)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--score", action="store_true", help="Print the two scores instead.")
    args = parser.parse_args()
    with args.file.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    predicted = list(chances(rows, Assumptions()))
    if args.score:
        print("Log loss {:.4f}, calibration error {:.4f}".format(*scores(predicted, rows)))
    else:
        print("\n".join(f"{chance:.6f}" for chance in predicted))


if __name__ == "__main__":
    main()
