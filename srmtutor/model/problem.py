"""One drawn question with its key and solution, complete without the bank.

History stores these as JSON: a change that old JSON cannot be read into needs a migration.
"""

from typing import Any, Literal

from msgspec import Struct, field

from srmtutor.formula.tree import Node
from srmtutor.model.blocks import Block
from srmtutor.model.recipe import Recipe

LETTERS = "ABCDE"
Kind = Literal["calculation", "figure", "concept"]


class Part(Struct, frozen=True, omit_defaults=True):
    """One part of an answer.

    With `decimals` it is a number, right within `tolerance` of the unrounded key. Without, it is
    exact: a count, the position from 1 of one of the `options`, or if it is `fractional`, one of
    some candidates that are not all whole.
    """

    name: str
    label: str
    key: float
    decimals: int | None = None
    tolerance: float = 0.0
    percent: bool = False
    options: tuple[str, ...] = ()
    fractional: bool = False


class Mistake(Struct, frozen=True, omit_defaults=True):
    """A named way to go wrong.

    Its `id` is the same in every draw. `answer` is what it leads to, part by part.
    """

    id: str
    say: str
    answer: tuple[float, ...] = field(default=(), name="outcome")


class Choice(Struct, frozen=True, omit_defaults=True):
    """One lettered choice. `misjudged` holds the facts that picking it surely gets wrong.

    For an answer of several parts, `cells` has each one's value, to be lined up in a table.
    """

    content: Block
    mistake: Mistake | None = None
    misjudged: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()


class MistakeFormula(Struct, frozen=True):
    """A mistake, as the formula that it puts in place of its step's."""

    id: str
    say: str
    formula: Node


class Step(Struct, frozen=True, omit_defaults=True):
    """One step of the solution: a sentence, then `blocks` of working.

    Guided mode asks for the steps that have an `ask`, a sentence that gives no result away.
    A step that `rules` gives the truth of a statement, which is part of the answer. A vector's
    items are known by `labels`, or else by their positions.
    """

    name: str
    symbol: str
    say: str
    blocks: tuple[Block, ...]
    formula: Node
    value: Any
    ask: str = ""
    hint: str = ""
    also: tuple[Node, ...] = ()
    mistakes: tuple[MistakeFormula, ...] = field(default=(), name="slips")
    rules: bool = False
    labels: tuple[str, ...] = ()


class Statement(Struct, frozen=True):
    """A fact as one question shows it: `text` is `right` itself, or its false twin.

    One that is asked by itself has an empty `marker`.
    """

    fact: str
    skill: str
    marker: str
    text: str
    true: bool
    right: str
    why: str


class Problem(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A drawn question, with its choices, its key and its solution.

    With no `parts`, only a letter answers it. `key` is the position in `choices` from 0. With a
    learner's own numbers there may be no choices. `outside` marks what is not in the exam's
    readings. The steps read `given`, and `derived`, which follows from it; `symbols` says
    how the solution writes their names, where that differs.
    """

    recipe: Recipe
    code: str
    topic: str
    topic_title: str
    skill: str
    skill_title: str
    kind: Kind
    difficulty: int
    outside: bool
    question: tuple[Block, ...]
    choices: tuple[Choice, ...]
    key: int | None
    hint: str
    given: dict[str, Any] = {}
    derived: dict[str, Any] = {}
    symbols: dict[str, str] = {}
    parts: tuple[Part, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    steps: tuple[Step, ...] = ()
    statements: tuple[Statement, ...] = ()
    meaning: str = ""
