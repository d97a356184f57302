"""The arm "random": exam material by weight, with a lesson on first meeting a skill."""

from collections.abc import Iterator
from random import Random

from scripts.simulation.candidate.learner import Learner
from scripts.simulation.course import Calendar
from scripts.simulation.world import World
from srmtutor.problems.names import pick
from srmtutor.study.learner.weights import skill_weights


class RandomPractice:
    """Asks about skills drawn at random by their exam weights.

    Someone who studies one topic only is asked about that topic alone.
    """

    def __init__(self, world: World, learner: Learner, calendar: Calendar) -> None:
        self._world = world
        self._learner = learner
        self._rng = Random(f"{learner.name}:random")
        self._taught: set[str] = set()
        self._weights = {
            skill: weight
            for skill, weight in skill_weights(world.bank).items()
            if learner.background.only_topic in (None, world.outline[skill].topic)
        }

    def study(self, day: int) -> Iterator[float]:
        world, learner = self._world, self._learner
        while True:
            (skill,) = self._rng.choices(list(self._weights), list(self._weights.values()))
            minutes = 0.0
            if skill not in self._taught:
                self._taught.add(skill)
                minutes += learner.read_lesson(skill, day)
            seed = self._rng.getrandbits(32)
            problem = world.draw(pick(world.bank, [world.bank.entries[skill]], seed, world.outside))
            minutes += learner.answer(problem, day, typed=True).minutes
            yield minutes + learner.read_solution(problem, day)
