"""Some of the course with its problems drawn, ready to be printed."""

from msgspec import Struct

from srmtutor.model.lesson import Lesson, Term
from srmtutor.model.problem import Problem, Step


class FixedProblem(Struct, frozen=True):
    """A problem as an exercise always prints it. `done` holds the steps that it starts with."""

    problem: Problem
    done: tuple[Step, ...] = ()


class Section(Struct, frozen=True):
    """A lesson, with the problems of each of its pages.

    A unit's opening or closing has no `number`. `outside` marks what is not in the exam's readings.
    """

    lesson: Lesson
    number: str
    outside: bool
    problems: tuple[tuple[FixedProblem, ...], ...]


class Chapter(Struct, frozen=True):
    """A unit. Its number is that in the whole course, however little of the course is printed."""

    number: int
    title: str
    topic: str
    opening: Section | None
    sections: tuple[Section, ...]
    closing: Section | None


class Book(Struct, frozen=True):
    """The chapters and glossary of the course, or of the part of it that `scope` names.

    Each term of the glossary comes with the title of the lesson that defines it, if one does.
    """

    scope: str
    chapters: tuple[Chapter, ...]
    glossary: tuple[tuple[Term, str | None], ...]
