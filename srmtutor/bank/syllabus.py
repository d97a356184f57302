"""The schema of syllabus.yaml and settings.yaml, which are read whole at launch."""

from typing import Annotated

from msgspec import Meta, field

from srmtutor.bank.content import Spec
from srmtutor.bank.schema import Id, Name
from srmtutor.model.problem import Kind


class Listed(Spec, frozen=True):
    id: Id
    title: str
    kind: Kind
    outside: bool = False


class Topic(Spec, frozen=True):
    """`weight` is the least and the most of the exam that the topic takes, in percent."""

    id: Id
    title: str
    weight: tuple[int, int]
    skills: tuple[Listed, ...]


class SkillSet(Spec, frozen=True):
    """Skills that can be practiced under one name."""

    id: Id
    title: str
    skills: tuple[Id, ...]


class Syllabus(Spec, frozen=True):
    topics: tuple[Topic, ...]
    sets: tuple[SkillSet, ...] = ()


class Stories(Spec, frozen=True):
    """Rows of words, such as `response`, that give a question its story."""

    stories: Annotated[tuple[dict[Name, str], ...], Meta(min_length=1)] = field(name="settings")
