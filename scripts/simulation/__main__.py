"""Compare ways of studying on simulated learners. docs/simulation.md gives the assumptions."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, stdev

from scripts.simulation.arms import ARMS, Job
from scripts.simulation.course import DAYS, TEN_POINTS, Morning, minutes_to_gain
from scripts.simulation.results import results


def retakers_row(arm: str, learners: list[list[Morning]]) -> str:
    """Write an arm's row of the table of minutes that retakers take to gain ten points.

    Those who never gain ten points count with all their minutes, so the mean is a floor.
    """
    needed = [minutes_to_gain(seen, TEN_POINTS) for seen in learners]
    minutes = [each or seen[-1].minutes for each, seen in zip(needed, learners, strict=True)]
    start = fmean(seen[0].score for seen in learners)
    return f"| {arm} | {start:.1%} | {_with_error(minutes, '.0f')} | {needed.count(None)} |"


def beginners_row(arm: str, learners: list[list[Morning]]) -> str:
    start = fmean(seen[0].score for seen in learners)
    scores = _with_error([seen[DAYS].score for seen in learners], ".1%")
    hours = fmean(seen[DAYS].minutes for seen in learners) / 60
    return f"| {arm} | {start:.1%} | {scores} | {hours:.1f} |"


def _with_error(values: Sequence[float], form: str) -> str:
    """Write the mean and its standard error."""
    return f"{fmean(values):{form}} ± {stdev(values) / len(values) ** 0.5:{form}}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.simulation", description=__doc__)
    parser.add_argument("--arms", nargs="+", choices=ARMS, default=ARMS)
    parser.add_argument("--retakers", type=int, default=20, help="how many; 0 leaves them out")
    parser.add_argument("--beginners", type=int, default=12, help="how many; 0 leaves them out")
    parser.add_argument("--seed", type=int, default=4000, help="the first learner's; tune from 0")
    parser.add_argument("--results", type=Path, help="a JSON file to save results in and reuse")
    asked = parser.parse_args()
    if 1 in (asked.retakers, asked.beginners):
        parser.error("A standard error needs at least two learners.")

    retakers = [Job("retaker", asked.seed + n, TEN_POINTS) for n in range(asked.retakers)]
    if retakers:
        print("| Retakers | Day 0 | Minutes to gain ten points | Never did |\n|---|---|---|---|")
        for arm in asked.arms:
            print(retakers_row(arm, results(arm, retakers, asked.results)), flush=True)
    beginners = [Job("beginner", asked.seed + n, None) for n in range(asked.beginners)]
    if beginners:
        print(f"\n| Beginners | Day 0 | Day {DAYS} | Hours |\n|---|---|---|---|")
        for arm in asked.arms:
            print(beginners_row(arm, results(arm, beginners, asked.results)), flush=True)


if __name__ == "__main__":
    main()
