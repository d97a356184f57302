"""How to draw one problem."""

from typing import Literal

from msgspec import Struct, field

# Statements I to III or IV; which one of five is true; which is false; one statement alone.
Form = Literal["three", "four", "true", "false", "single"]
# One number, a list of them, or the rows of a matrix.
Numbers = tuple[float | tuple[float, ...], ...]


class Recipe(Struct, frozen=True, omit_defaults=True):
    """A template with any of the learner's own numbers, or a question form with its facts.

    `case` is the name or number of the template's case. Without it, the seed picks one.
    """

    seed: int
    template: str | None = None
    own_numbers: tuple[tuple[str, Numbers], ...] = field(default=(), name="settings")
    form: Form | None = None
    facts: tuple[str, ...] = ()
    case: str = ""
