"""The schema of syllabus.yaml and settings.yaml, which are read whole at launch."""

from typing import Annotated

from msgspec import Meta, field

from srmtutor.bank.content import Spec
from srmtutor.bank.schema import Id, Name
from srmtutor.model.problem import Kind


class Listed(Spec, frozen=True):
    """A skill as the syllabus lists it. `samples` numbers the SOA's sample questions about it."""

    id: Id
    title: str
    kind: Kind
    outside: bool = False
    needs: tuple[Id, ...] = ()
    samples: tuple[int, ...] = ()


class Topic(Spec, frozen=True):
    """A part of the exam. `weight` is the least and the most of it that it takes, in percent."""

    id: Id
    title: str
    weight: tuple[int, int]


class Unit(Spec, frozen=True):
    """A few skills of one topic that are learned together, in study order."""

    id: Id
    title: str
    topic: Id
    skills: tuple[Listed, ...]


class SkillSet(Spec, frozen=True):
    """Skills that can be practiced under one name."""

    id: Id
    title: str
    skills: tuple[Id, ...]


class Syllabus(Spec, frozen=True):
    """The topics, units and sets. Units are in study order, which may move between topics."""

    topics: tuple[Topic, ...]
    units: tuple[Unit, ...]
    sets: tuple[SkillSet, ...] = ()


class Stories(Spec, frozen=True):
    """Rows of words, such as `response`, that give a question its story."""

    stories: Annotated[tuple[dict[Name, str], ...], Meta(min_length=1)] = field(name="settings")
