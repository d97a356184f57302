"""What there is to know: each skill's sides, how they hang together, and their exam weights."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from srmtutor.bank.catalog import Bank
from srmtutor.stats import Array
from srmtutor.study.learner.assumptions import Assumptions, Start
from srmtutor.study.learner.weights import CONCEPT_SHARE, skill_weights

Side = Literal["concept", "calculation"]
_LEAST_CONCEPT_SHARE = 0.2


class Listing(NamedTuple):
    """A skill as the model sees it. One that `calculates` has two sides, and others only one."""

    id: str
    topic: str
    unit: str
    needs: tuple[str, ...] = ()
    calculates: bool = False
    weight: float = 0.0


class Cell(NamedTuple):
    """One side of one skill. The model keeps a level for each."""

    skill: str
    side: Side


@dataclass(frozen=True)
class Curriculum:
    """The skills in study order, and what is assumed of a learner before any answer."""

    skills: Sequence[Listing]
    is_new: bool | None = None
    assumed: Assumptions = field(default_factory=Assumptions)

    @property
    def start(self) -> Start:
        if self.is_new is None:
            return self.assumed.start_when_unsaid
        return self.assumed.start_when_new if self.is_new else self.assumed.start_when_not_new

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        concepts = [Cell(each.id, "concept") for each in self.skills]
        calculations = [Cell(each.id, "calculation") for each in self.skills if each.calculates]
        return (*concepts, *calculations)

    @cached_property
    def calculations(self) -> NDArray[np.bool_]:
        """Which cells are calculation sides."""
        return np.array([cell.side == "calculation" for cell in self.cells])

    @cached_property
    def skill_rows(self) -> NDArray[np.intp]:
        """For each cell, the position of its skill in study order."""
        return np.array([self.places[cell.skill][0] for cell in self.cells], dtype=np.intp)

    def for_cells(self, of_skills: Sequence[float]) -> Array:
        """Give each cell its skill's figure, from a figure for each skill in study order."""
        return np.array(of_skills, dtype=float)[self.skill_rows]

    @cached_property
    def places(self) -> Mapping[str, tuple[int, ...]]:
        """The positions of each skill's cells, with its concept side first."""
        places: dict[str, tuple[int, ...]] = {}
        for place, cell in enumerate(self.cells):
            places[cell.skill] = (*places.get(cell.skill, ()), place)
        return places

    def place(self, skill: str, side: Side) -> int:
        """Find a cell. The odd calculation in a concept skill counts toward its one side."""
        return self.places[skill][0 if side == "concept" else -1]

    @cached_property
    def weights(self) -> Array:
        """Each cell's share of the exam, split so that concepts have their share of the whole."""
        two_sided = sum(each.weight for each in self.skills if each.calculates)
        calculated = min((1 - CONCEPT_SHARE) / (two_sided or 1), 1 - _LEAST_CONCEPT_SHARE)
        weights = np.zeros(len(self.cells))
        for each in self.skills:
            shares = [1 - calculated, calculated] if each.calculates else [1.0]
            weights[list(self.places[each.id])] = each.weight * np.array(shares)
        return weights

    @cached_property
    def study_weights(self) -> Array:
        """The same weights, in which a cell that is off the exam counts as much as a light one."""
        on_exam = self.weights > 0
        light = np.quantile(self.weights[on_exam], 0.25) if on_exam.any() else 1.0
        return np.where(on_exam, self.weights, light)

    @cached_property
    def covariance(self) -> Array:
        """How the cells' levels vary together from one learner to another.

        This is what shares evidence: two cells have in common the learner, and perhaps a topic,
        a unit, a skill that one of them needs, or a side.
        """
        assumed, rows = self.assumed, self.skill_rows
        between_skills = (
            self.start.spread**2
            + self.start.topic_spread**2 * _alike([each.topic for each in self.skills])
            + assumed.unit_spread**2 * _alike([each.unit for each in self.skills])
            + assumed.skill_spread**2 * self._kinship()
        )
        covariance: Array = (
            between_skills[np.ix_(rows, rows)]
            + assumed.side_spread**2 * _alike([cell.side for cell in self.cells])
            + assumed.skill_side_spread**2 * np.eye(len(rows))
        )
        return covariance

    @cached_property
    def ancestry(self) -> Array:
        """A row for each skill, with 1 for itself and for all that it needs, directly or not."""
        ancestry = np.eye(len(self.skills))
        for row, each in enumerate(self.skills):
            ancestry[row] = ancestry[[row, *self._needed_by(each)]].max(axis=0)
        return ancestry

    @cached_property
    def signature(self) -> int:
        """A number that changes with anything here, so that stale saved work is not used."""
        return zlib.crc32(repr(self).encode())

    def _needed_by(self, skill: Listing) -> list[int]:
        return [self.places[name][0] for name in skill.needs if name in self.places]

    def _kinship(self) -> Array:
        """Give the correlation between skills that comes from one needing another."""
        inherited = self.assumed.inherited
        loadings = np.eye(len(self.skills))
        for row, each in enumerate(self.skills):
            if needed := self._needed_by(each):
                loadings[row] *= np.sqrt(1 - inherited**2)
                loadings[row] += inherited * loadings[needed].mean(axis=0)
                loadings[row] /= np.linalg.norm(loadings[row])
        return loadings @ loadings.T


def curriculum_of(bank: Bank, *, is_new: bool | None = None) -> Curriculum:
    """Describe a bank to the model. No skill's file is opened."""
    weights = skill_weights(bank)
    skills = tuple(
        Listing(
            id=entry.id,
            topic=str(entry.topic.id),
            unit=str(entry.unit.id),
            needs=entry.needs,
            calculates=entry.kind != "concept",
            weight=weights.get(entry.id, 0.0),
        )
        for entry in bank.entries.values()
    )
    return Curriculum(skills, is_new)


def _alike(labels: Sequence[str]) -> Array:
    """Make a matrix with 1 wherever two labels are the same, and 0 elsewhere."""
    _, codes = np.unique(labels, return_inverse=True)
    return np.equal.outer(codes, codes).astype(float)
