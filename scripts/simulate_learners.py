"""Compare Today with random practice on simulated learners, and check the score interval.

Both arms run the real store, planner and estimate. docs/progress.md gives the assumptions.
"""

import argparse
import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from itertools import product
from pathlib import Path
from random import Random

from simulated_learner import Learner

from srmtutor.bank.catalog import BUILT_IN, Bank
from srmtutor.checker.grading import grade_choice
from srmtutor.model.problem import Problem
from srmtutor.model.recipe import Recipe
from srmtutor.model.sheet import SheetFormula
from srmtutor.model.verdict import Verdict
from srmtutor.problems.draw import draw
from srmtutor.problems.names import pick
from srmtutor.problems.statements import statement_problem
from srmtutor.study.exam.blueprint import assemble
from srmtutor.study.learner.estimate import LEVEL, Estimate
from srmtutor.study.learner.weights import skill_weights
from srmtutor.study.progress.figures import load_progress
from srmtutor.study.store.connection import Store
from srmtutor.study.store.history import record_answer
from srmtutor.study.store.preferences import Preferences, save_preferences
from srmtutor.study.today.cards import rate_card
from srmtutor.study.today.plan import Sitting, plan_today

DAYS = 90
CHECKS = (30, 60, 90)
START = datetime(2027, 1, 4, 19, tzinfo=UTC)
MINUTES_A_DAY = (30, 45, 60)
MINUTES = {"concept": 2.5, "figure": 3.5, "calculation": 4.5, "lesson": 3.0, "card": 0.5}
DAYS_SKIPPED = 0.15
TRUTH_EXAMS = 20
ARMS = ("Today", "Random")


@dataclass(frozen=True)
class Check:
    truth: float
    estimate: Estimate
    minutes: float


class World:
    """The bank, and the exams on which a learner's true score is worked out."""

    def __init__(self, root: Path) -> None:
        self.bank = Bank(root)
        self.weights = skill_weights(self.bank)
        self.exams = [each for seed in range(TRUTH_EXAMS) for each in assemble(self.bank, seed)]
        skills = list(map(self.bank.skill, self.bank.entries))
        self.outside = {item.id for skill in skills for item in skill.items if item.outside}
        self._facts = {fact.id: fact for skill in skills for fact in skill.facts}
        self._drawn: dict[str, Problem] = {}

    def problem(self, recipe: Recipe) -> Problem:
        """The numbers make no difference to a simulated learner, so one draw of each serves."""
        if recipe.template is None:
            return statement_problem(self.bank, [self._facts[n] for n in recipe.facts], recipe)
        if recipe.template not in self._drawn:
            self._drawn[recipe.template] = draw(self.bank, Recipe(0, recipe.template))
        return self._drawn[recipe.template]

    def truth(self, learner: Learner, day: int) -> float:
        return statistics.fmean(learner.chances(each, day)[each.key] for each in self.exams)


world_at = cache(World)


def simulate(root: Path, job: tuple[int, str]) -> list[Check]:
    """A learner has the same nature, daily minutes and days off in both arms."""
    (seed, arm), world = job, world_at(root)
    learner, rng, calendar = Learner(world.bank, seed), Random(f"{arm}:{seed}"), Random(seed)
    minutes, holiday = calendar.choice(MINUTES_A_DAY), calendar.randrange(20, 70)
    taught: set[str] = set()
    checks, allowed, spent = [], 0.0, 0.0
    with closing(Store(Path(":memory:"))) as store:
        save_preferences(store, Preferences((START + timedelta(DAYS)).date(), minutes), START)
        for day in range(DAYS + 1):
            now = START + timedelta(day)
            if day in CHECKS:
                estimate = load_progress(store, world.bank, now).estimate
                checks.append(Check(world.truth(learner, day), estimate, spent))
            if day == DAYS or calendar.random() < DAYS_SKIPPED or holiday <= day < holiday + 7:
                continue
            allowed += minutes
            tasks = _today(store, world, now, rng) if arm == "Today" else _random(world, rng)
            while spent < allowed:
                task, now = next(tasks), now + timedelta(seconds=1)
                if isinstance(task, SheetFormula):
                    remembered = rng.random() < learner.read_card(task.id, day)
                    rate_card(store, task, "good" if remembered else "again", now)
                    spent += MINUTES["card"]
                    continue
                problem = world.problem(task)
                if problem.skill not in taught:
                    taught.add(problem.skill)
                    learner.read_lesson(problem.skill, day)
                    spent += MINUTES["lesson"]
                record_answer(store, problem, "", _answer(learner, problem, day, rng), now)
                learner.read_solution(problem, day)
                spent += MINUTES[problem.kind]
    return checks


def _today(
    store: Store, world: World, now: datetime, rng: Random
) -> Iterator[Recipe | SheetFormula]:
    """The day's sitting, then extra ones for as long as the learner has time."""
    while True:
        plan = plan_today(store, world.bank, now)
        sitting = Sitting(store, world.bank, plan, now, rng.getrandbits(32))
        yield from sitting
        yield from sitting.cards()


def _random(world: World, rng: Random) -> Iterator[Recipe]:
    """Exam material only, drawn by exam weight: a harder rival than drawing evenly."""
    while True:
        (skill,) = rng.choices(list(world.weights), list(world.weights.values()))
        yield pick(world.bank, [world.bank.entries[skill]], rng.getrandbits(32), world.outside)


def _answer(learner: Learner, problem: Problem, day: int, rng: Random) -> Verdict:
    """A number is typed, with no choices to guess among."""
    if problem.parts:
        right = rng.random() < learner.knows(problem.recipe.template, day)
        return Verdict("correct" if right else "incorrect", "")
    chances = learner.chances(problem, day)
    return grade_choice(problem, rng.choices(range(len(chances)), chances)[0])


def report(results: dict[str, list[list[Check]]]) -> Iterator[str]:
    mean = statistics.fmean
    yield f"| Day | Arm | Hours | True score | Estimate | Width | {LEVEL:.0%} interval covers |"
    yield "|---|---|---|---|---|---|---|"
    covered = []
    for (place, day), arm in product(enumerate(CHECKS), ARMS):
        checks = [each[place] for each in results[arm]]
        inside = [each.estimate.low <= each.truth <= each.estimate.high for each in checks]
        covered += inside
        yield (
            f"| {day} | {arm} | {mean(each.minutes for each in checks) / 60:.1f}"
            f" | {mean(each.truth for each in checks):.1%}"
            f" | {mean(each.estimate.expected for each in checks):.1%}"
            f" | {mean(each.estimate.high - each.estimate.low for each in checks):.1%}"
            f" | {mean(inside):.0%} |"
        )
    leads = [100 * (a[-1].truth - b[-1].truth) for a, b in zip(*results.values(), strict=True)]
    error = statistics.stdev(leads) / len(leads) ** 0.5
    yield (
        f"\nOn day {DAYS} Today leads by {mean(leads):.1f} points (standard error {error:.1f}), "
        f"and is ahead for {sum(lead > 0 for lead in leads)} of {len(leads)} learners. "
        f"The interval covers the truth in {mean(covered):.0%} of {len(covered)} checks."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bank", type=Path, default=BUILT_IN, help="a folder with a syllabus")
    parser.add_argument("--learners", type=int, default=60, help="at least 2")
    parser.add_argument("--seed", type=int, default=5000, help="the first learner's")
    parser.add_argument("--processes", type=int, default=1, help="the figures do not depend on it")
    asked = parser.parse_args()
    jobs = list(product(range(asked.seed, asked.seed + asked.learners), ARMS))
    with ProcessPoolExecutor(asked.processes) as pool:
        runs = list(pool.map(partial(simulate, asked.bank), jobs))
    results = {arm: runs[place :: len(ARMS)] for place, arm in enumerate(ARMS)}
    print("\n".join(report(results)))


if __name__ == "__main__":
    main()
