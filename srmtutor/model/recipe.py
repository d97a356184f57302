"""How to draw one problem."""

from typing import Literal

from msgspec import Struct, field

# Statements I to III or IV; which one of five is true; which is false; one statement alone.
Form = Literal["three", "four", "true", "false", "single"]


class Recipe(Struct, frozen=True, omit_defaults=True):
    """A template with any of the learner's own numbers, or a question form with its facts."""

    seed: int
    template: str | None = None
    own_numbers: tuple[tuple[str, tuple[float, ...]], ...] = field(default=(), name="settings")
    form: Form | None = None
    facts: tuple[str, ...] = ()
