"""What a sitting can put before the learner next: a question, a lesson, or some cards."""

from dataclasses import dataclass

from srmtutor.model.recipe import Recipe
from srmtutor.model.sheet import SheetFormula


@dataclass(frozen=True)
class Ask:
    """A question, with the reason for asking it. A `guided` one starts a step at a time."""

    recipe: Recipe
    reason: str = ""
    guided: bool = False


@dataclass(frozen=True)
class Teach:
    """A skill's lesson, or only its summary.

    `with_unit` puts the unit's opening before its first lesson, and its closing after its last.
    """

    skill: str
    reason: str
    summary_only: bool = False
    with_unit: bool = False


@dataclass(frozen=True)
class Recite:
    """Formula cards to recall."""

    cards: tuple[SheetFormula, ...]


Activity = Ask | Teach | Recite
