"""What the checker says of an answer."""

from typing import Literal

from msgspec import Struct

from srmtutor.model.problem import Mistake

Outcome = Literal["correct", "incorrect", "imprecise", "unreadable"]


class Verdict(Struct, frozen=True, omit_defaults=True):
    """Whether an answer is right, and what the learner is told of it.

    `message` is the whole text for the learner; if the verdict counts, it has "The answer is".
    `read` holds the numbers read, part by part, and `choice` the position of a letter picked.
    `misjudged` holds the facts that the answer surely got wrong.
    """

    outcome: Outcome
    message: str
    read: tuple[float, ...] = ()
    choice: int | None = None
    mistake: Mistake | None = None
    misjudged: tuple[str, ...] = ()

    @property
    def counts(self) -> bool:
        """Whether this is an attempt, or the learner is to try again."""
        return self.outcome in ("correct", "incorrect")
