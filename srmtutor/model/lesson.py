"""A lesson with its numbers worked out, free of layout. Screens, text and the book all show it."""

from typing import Literal

from msgspec import Struct

from srmtutor.model.blocks import Block, Figure
from srmtutor.model.problem import Problem

ExerciseKind = Literal["example", "turn", "check"]
# The title of a page that has an exercise and no title of its own.
USUAL_TITLES = {"example": "A worked example", "turn": "Your turn", "check": "Check yourself"}


class Term(Struct, frozen=True):
    """A term of the glossary, defined on page `page` (from 0) of `lesson`.

    One that the reader brings from Exam P has no lesson. An `everyday` term is also an ordinary
    word, so a text that has the word is not taken to rely on the term.
    """

    name: str
    also: tuple[str, ...]
    means: str
    everyday: bool = False
    lesson: str | None = None
    page: int = 0

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.also)


class Captioned(Struct, frozen=True):
    """A figure, with a caption that says what to see in it."""

    figure: Figure
    caption: str


class Trap(Struct, frozen=True):
    """A wrong belief and what is true. `tempts` ends the sentence "It is tempting because"."""

    belief: str
    tempts: str
    truth: str


class Exercise(Struct, frozen=True):
    """A worked example, the learner's turn at one, or a check.

    `item` is the id of the template or the fact to draw from. A question of the lesson's own has
    none, and is `own`. `seed` gives the draw that is printed, and an example's first on screen.
    """

    kind: ExerciseKind
    seed: int
    item: str | None = None
    own: Problem | None = None


Content = Block | Captioned | Trap


class Page(Struct, frozen=True):
    """About one screen. `teaches` holds the ids of the templates and facts that it explains."""

    title: str
    body: tuple[Content, ...]
    exercise: Exercise | None = None
    teaches: tuple[str, ...] = ()
    terms: tuple[Term, ...] = ()


class Lesson(Struct, frozen=True):
    """The pages of a skill, the last of which is its summary, or of a unit's opening or closing.

    `id` is the skill's, or `<unit>/opening` or `<unit>/closing`. `mentions` names the terms that
    it mentions in passing, without relying on them.
    """

    id: str
    title: str
    skill: str | None
    pages: tuple[Page, ...]
    mentions: tuple[str, ...] = ()

    @property
    def exercises(self) -> list[Exercise]:
        return [page.exercise for page in self.pages if page.exercise]

    def count(self, kind: ExerciseKind) -> int:
        return sum(exercise.kind == kind for exercise in self.exercises)

    @property
    def figures(self) -> list[Captioned]:
        return [each for page in self.pages for each in page.body if isinstance(each, Captioned)]
