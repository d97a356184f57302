"""The kinds of candidate, and what each knows on the first day."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from random import Random

from scripts.simulation.outline import Outline


@dataclass(frozen=True)
class Grasp:
    """The chances of holding each of a skill's two main ideas, and each of its details."""

    main: float
    detail: float


UNKNOWN = Grasp(0.03, 0.03)
SHAKY = Grasp(0.65, 0.45)
KNOWN = Grasp(0.97, 0.88)
MASTERED = Grasp(0.99, 0.95)
# A retaker's unknown units are a third of the units, and hold about this much of the exam.
_HOLES = (0.30, 0.37)


@dataclass(frozen=True)
class Background:
    """What a learner brings: a grasp of each unit, and their habits."""

    units: dict[str, Grasp]
    leaves_blanks: bool = False
    only_topic: str | None = None
    weak_topic: str | None = None


def _units(outline: Outline) -> list[str]:
    return sorted({skill.unit for skill in outline.values()})


def _some_topic(outline: Outline, rng: Random) -> str:
    return rng.choice(sorted({skill.topic for skill in outline.values() if skill.share}))


def _by_topic(outline: Outline, topic: str, inside: Grasp, outside: Grasp) -> dict[str, Grasp]:
    return {skill.unit: inside if skill.topic == topic else outside for skill in outline.values()}


def _share(outline: Outline, units: Collection[str]) -> float:
    return sum(skill.share for skill in outline.values() if skill.unit in units)


def _beginner(outline: Outline, rng: Random) -> Background:
    return Background(dict.fromkeys(_units(outline), UNKNOWN))


def _retaker(outline: Outline, rng: Random) -> Background:
    units = _units(outline)
    while True:
        holes = rng.sample(units, round(len(units) / 3))
        if _HOLES[0] <= _share(outline, holes) <= _HOLES[1]:
            return Background({unit: UNKNOWN if unit in holes else KNOWN for unit in units})


def _expert(outline: Outline, rng: Random) -> Background:
    return Background({unit: rng.choice((KNOWN, MASTERED, MASTERED)) for unit in _units(outline)})


def _one_topic(outline: Outline, rng: Random) -> Background:
    topic = _some_topic(outline, rng)
    grasp = rng.choice((SHAKY, KNOWN))
    return Background(_by_topic(outline, topic, grasp, UNKNOWN), only_topic=topic)


def _blanks(outline: Outline, rng: Random) -> Background:
    grasps = (UNKNOWN, SHAKY, KNOWN)
    weights = [rng.random() for _ in grasps]
    units = {unit: rng.choices(grasps, weights)[0] for unit in _units(outline)}
    return Background(units, leaves_blanks=True)


def _weak_topic(outline: Outline, rng: Random) -> Background:
    topic = _some_topic(outline, rng)
    return Background(_by_topic(outline, topic, Grasp(0.2, 0.15), KNOWN), weak_topic=topic)


KINDS: dict[str, Callable[[Outline, Random], Background]] = {
    "beginner": _beginner,
    "retaker": _retaker,
    "expert": _expert,
    "one-topic": _one_topic,
    "blanks": _blanks,
    "weak-topic": _weak_topic,
}
