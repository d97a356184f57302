"""What is believed of one learner on one day. `updating` makes it from their history."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from srmtutor.stats import Array
from srmtutor.study.learner.belief import Belief
from srmtutor.study.learner.curriculum import Curriculum, Side
from srmtutor.study.learner.responses import Reticence

# After the cells' levels, the belief holds two things about the learner: the level that study
# brings them to, and how fast they forget, as a multiple of the usual.
CEILING, FORGETTING = -2, -1


class ItemMemory(NamedTuple):
    """One template or fact that the learner has met, as of `day`.

    `edge` is how far it then stood above its skill. `missed_in` is the id of the answer or the
    blank that missed it, and is empty once it has been put right.
    """

    skill: str
    side: Side
    day: int
    times: int
    edge: float
    missed_in: str


class SkillRecord(NamedTuple):
    """What the learner has done with one skill.

    It is `taught` once its lesson is read, its summary is read twice, or they have tested out of
    it. `misses` counts the answers missed since the last right one or the last reading.
    `read_on` is the day of that reading, and `day` is the last of any study. `lesson_seconds` is
    how long the first reading of its lesson took, over all the visits.
    """

    answers: int = 0
    misses: int = 0
    taught: bool = False
    lessons: int = 0
    summaries: int = 0
    read_on: int = 0
    lesson_seconds: float = 0.0
    day: int = 0


@dataclass
class Knowledge:
    """The belief about each cell's level, and the memories that go with it.

    For each cell, `fresh` is the part of its level that study added and time can take away, which
    fades by `half_life`. `studied` is how much of its gap study has closed today.
    """

    curriculum: Curriculum
    day: int
    belief: Belief
    fresh: Array
    half_life: Array
    studied: Array
    studied_on: Array
    last_lesson: str = ""
    items: dict[str, ItemMemory] = field(default_factory=dict)
    skills: dict[str, SkillRecord] = field(default_factory=dict)
    reticence: dict[str, Reticence] = field(default_factory=dict)

    @property
    def levels(self) -> Array:
        return self.belief.mean[:CEILING]

    @property
    def variances(self) -> Array:
        return self.belief.covariance.diagonal()[:CEILING]

    def record(self, skill: str) -> SkillRecord:
        return self.skills.get(skill, SkillRecord())

    def edge(self, item: str) -> float:
        """Say how far an item stands above its skill today, for having been met before."""
        memory = self.items.get(item)
        if memory is None:
            return 0.0
        half_life = self.curriculum.assumed.seen_half_life * memory.times
        return float(memory.edge * 0.5 ** ((self.day - memory.day) / half_life))

    def is_owed(self, item: str) -> bool:
        """Say whether an item was missed and should come back: its solution is no longer fresh."""
        memory = self.items.get(item)
        return bool(memory and memory.missed_in and (memory.day < self.day or memory.edge < 0))

    def copy(self) -> "Knowledge":
        return replace(
            self,
            belief=self.belief.copy(),
            fresh=self.fresh.copy(),
            half_life=self.half_life.copy(),
            studied=self.studied.copy(),
            studied_on=self.studied_on.copy(),
            items=dict(self.items),
            skills=dict(self.skills),
            reticence=dict(self.reticence),
        )


def before_any_answer(curriculum: Curriculum) -> Knowledge:
    """Make the belief about a learner of whom nothing has been seen."""
    assumed = curriculum.assumed
    cells = len(curriculum.cells)
    level = curriculum.start.level
    covariance = np.zeros((cells + 2, cells + 2))
    covariance[:cells, :cells] = curriculum.covariance
    covariance[CEILING, CEILING] = assumed.ceiling_spread**2
    covariance[FORGETTING, FORGETTING] = assumed.forgetting_spread**2
    return Knowledge(
        curriculum=curriculum,
        day=0,
        belief=Belief(np.array([*[level] * cells, assumed.ceiling, 1.0]), covariance),
        fresh=np.zeros(cells),
        half_life=np.full(cells, assumed.half_life),
        studied=np.zeros(cells),
        studied_on=np.zeros(cells),
    )
