"""How near the expected score is to the truth, and how often its interval covers it.

python -m scripts.simulation.honesty [--learners N] [--studying N] [--seed N]
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from scripts.simulation.candidate.kinds import KINDS
from scripts.simulation.candidate.learner import Learner, Paper
from scripts.simulation.course import calendar_of, mornings
from scripts.simulation.tutored import Tutored
from scripts.simulation.world import World
from srmtutor.study.learner.estimate import Estimate, estimate_score, mastery_of

LATER_DAY = 60


class Check(NamedTuple):
    """An estimate beside the truth. `found` says whether a weak topic, if any, came out lowest."""

    kind: str
    estimate: Estimate
    truth: float
    found: bool | None

    @property
    def error(self) -> float:
        return self.estimate.expected - self.truth

    @property
    def is_covered(self) -> bool:
        return self.estimate.low <= self.truth <= self.estimate.high


def checks(world: World, paper: Paper, occasion: str, seeds: Sequence[int]) -> Iterator[Check]:
    """Check each kind of learner after a "check-up", after one "mock", or on "day 60"."""
    for kind in KINDS:
        for seed in seeds:
            learner = Learner(world.outline, kind, seed)
            calendar, day = calendar_of(learner), 0
            arm = Tutored(world, learner, calendar)
            if occasion == "check-up":
                list(arm.check_up())
            elif occasion == "mock":
                arm.sit_a_mock()
            else:
                day = LATER_DAY
                # Only the last morning's score is wanted, so the others are taken on one question.
                glance = Paper([paper.questions[0][0]])
                list(islice(mornings(learner, arm, calendar, glance), day + 1))
                arm.move_to(day)
            estimate, truth = estimate_score(arm.knowledge()), learner.true_score(paper, day)
            yield Check(kind, estimate, truth, _is_weak_topic_found(world, learner, arm))


def _is_weak_topic_found(world: World, learner: Learner, arm: Tutored) -> bool | None:
    if learner.background.weak_topic is None:
        return None
    bank, knowledge = world.bank, arm.knowledge()
    weakest = min(
        (topic.id for topic in bank.topics),
        key=lambda topic: mastery_of(knowledge, (each.id for each in bank.skills_under(topic))),
    )
    return weakest == learner.background.weak_topic


def row(occasion: str, found: Sequence[Check]) -> str:
    """Write the coverage overall and by kind, the error in points, and the mean width."""
    by_kind = (fmean(each.is_covered for each in found if each.kind == kind) for kind in KINDS)
    cells = [
        occasion,
        str(len(found)),
        f"{fmean(each.is_covered for each in found):.0%}",
        *(f"{share:.0%}" for share in by_kind),
        f"{100 * fmean(each.error**2 for each in found) ** 0.5:.1f}",
        f"{100 * fmean(each.estimate.high - each.estimate.low for each in found):.0f}",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--learners", type=int, default=80, help="of each kind, on their first day")
    parser.add_argument("--studying", type=int, default=12, help="of each kind, on day 60")
    parser.add_argument("--seed", type=int, default=4000, help="the first learner's; tune from 0")
    asked, world = parser.parse_args(), World()
    headings = ["After", "Learners", "Covered", *KINDS, "Error", "Width"]
    print(f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    counts = {"check-up": asked.learners, "mock": asked.learners, "day 60": asked.studying}
    weak_topics: list[bool] = []
    for occasion, count in counts.items():
        found = list(checks(world, world.paper, occasion, range(asked.seed, asked.seed + count)))
        if found:
            print(row(occasion, found), flush=True)
        if occasion == "check-up":
            weak_topics = [each.found for each in found if each.found is not None]
    print(
        f"\nThe check-up found the weak topic for {weak_topics.count(True)} of {len(weak_topics)}."
    )


if __name__ == "__main__":
    main()
