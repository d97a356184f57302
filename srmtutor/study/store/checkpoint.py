"""The learner model as it stood after some observations, and saving it to start from next time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

import msgspec
import numpy as np
from msgspec import Struct

from srmtutor.study.learner.belief import Belief
from srmtutor.study.learner.curriculum import Curriculum
from srmtutor.study.learner.estimate import Estimate, estimate_score
from srmtutor.study.learner.knowledge import ItemMemory, Knowledge, SkillRecord
from srmtutor.study.learner.responses import Reticence
from srmtutor.study.learner.updating import after
from srmtutor.study.store.connection import Store
from srmtutor.study.store.observations import Position, Stored


@dataclass(frozen=True)
class Checkpoint:
    """The knowledge after every observation up to `last`, whose checksums sum to `fingerprint`.

    `estimates` has the expected score at the end of each day of study before the last.
    """

    knowledge: Knowledge
    last: Position = (-math.inf, "")
    fingerprint: int = 0
    estimates: dict[int, Estimate] = field(default_factory=dict)

    def followed_by(self, stored: Sequence[Stored]) -> "Checkpoint":
        """Give the checkpoint after these further observations."""
        if not stored:
            return self
        knowledge = self.knowledge
        estimates = dict(self.estimates)
        for day, of_a_day in groupby((each.observation for each in stored), lambda each: each.day):
            if 0 < knowledge.day < day:
                estimates[knowledge.day] = estimate_score(knowledge)
            knowledge = after(knowledge, of_a_day)
        last = stored[-1].observation
        fingerprint = self.fingerprint + sum(each.checksum for each in stored)
        return Checkpoint(knowledge, (last.at, last.source), fingerprint, estimates)


class _Saved(Struct, frozen=True):
    """A checkpoint as it is stored. `signature` is that of the curriculum that it was made with."""

    signature: int
    last: Position
    fingerprint: int
    estimates: dict[int, Estimate]
    day: int
    last_lesson: str
    arrays: tuple[bytes, ...]
    items: dict[str, ItemMemory]
    skills: dict[str, SkillRecord]
    reticence: dict[str, Reticence]


def save_checkpoint(store: Store, checkpoint: Checkpoint) -> None:
    """Store a checkpoint in place of the last one."""
    known = checkpoint.knowledge
    arrays = (
        known.belief.mean,
        known.belief.covariance,
        known.fresh,
        known.half_life,
        known.studied,
        known.studied_on,
    )
    saved = _Saved(
        signature=known.curriculum.signature,
        last=checkpoint.last,
        fingerprint=checkpoint.fingerprint,
        estimates=checkpoint.estimates,
        day=known.day,
        last_lesson=known.last_lesson,
        arrays=tuple(each.astype("<f8").tobytes() for each in arrays),
        items=known.items,
        skills=known.skills,
        reticence=known.reticence,
    )
    with store.transaction():
        store.run("DELETE FROM checkpoint")
        store.run("INSERT INTO checkpoint VALUES (?)", msgspec.msgpack.encode(saved))


def load_checkpoint(store: Store, curriculum: Curriculum) -> Checkpoint | None:
    """Read the saved checkpoint, unless it was made with another syllabus or other assumptions."""
    rows = store.run("SELECT content FROM checkpoint")
    try:
        saved = msgspec.msgpack.decode(rows[0][0], type=_Saved) if rows else None
    except msgspec.DecodeError:
        return None
    if saved is None or saved.signature != curriculum.signature:
        return None
    mean, covariance, fresh, half_life, studied, studied_on = (
        np.frombuffer(each, "<f8") for each in saved.arrays
    )
    knowledge = Knowledge(
        curriculum=curriculum,
        day=saved.day,
        belief=Belief(mean, covariance.reshape(len(mean), len(mean))),
        fresh=fresh,
        half_life=half_life,
        studied=studied,
        studied_on=studied_on,
        last_lesson=saved.last_lesson,
        items=saved.items,
        skills=saved.skills,
        reticence=saved.reticence,
    )
    return Checkpoint(knowledge, saved.last, saved.fingerprint, saved.estimates)
