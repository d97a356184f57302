"""What the checker says of an answer."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from srmtutor.model.blocks import Block, Item, Text
from srmtutor.model.problem import Mistake

Outcome = Literal["correct", "incorrect", "imprecise", "unreadable"]


class Slip(Struct, frozen=True):
    """A wrong step that would give the learner's answer, found by the checker and not declared.

    `say` follows "One way is to". `line` is the step worked that way, and `right` as it should be.
    Both are empty if the step has no notation that a learner could read.
    """

    say: str
    line: str = ""
    right: str = ""


def diagnosis(mistake: Mistake | None, slips: Sequence[Slip]) -> str:
    """Say what would give a wrong answer, or nothing if that is not known."""
    sentences = [mistake.say] if mistake else []
    for position, slip in enumerate(slips):
        if position > 0:
            sentences.append(f"Another is to {slip.say}.")
        elif mistake:
            sentences.append(f"Or else: one way to get your answer is to {slip.say}.")
        else:
            sentences.append(f"One way to get your answer is to {slip.say}.")
    return " ".join(sentences)


class Verdict(Struct, frozen=True, omit_defaults=True):
    """Whether an answer is right, and what the learner is told of it.

    `message` is the whole text for the learner; if the verdict counts, it has "The answer is".
    `read` holds the numbers read, part by part, and `choice` the position of a letter picked.
    `misjudged` holds the facts that the answer surely got wrong. `mistake` is only ever one that a
    template or a fact declares; what the checker found for itself is in `slips`, likeliest first.
    """

    outcome: Outcome
    message: str
    read: tuple[float, ...] = ()
    choice: int | None = None
    mistake: Mistake | None = None
    misjudged: tuple[str, ...] = ()
    slips: tuple[Slip, ...] = ()

    @property
    def counts(self) -> bool:
        """Whether this is an attempt, or the learner is to try again."""
        return self.outcome in ("correct", "incorrect")

    @property
    def diagnosis(self) -> str:
        """The sentences of the message that say what would give the answer, if any do."""
        return diagnosis(self.mistake, self.slips)

    @property
    def lines(self) -> tuple[Block, ...]:
        """The likeliest slip's line of working above the right one, to show under the message."""
        if not self.slips or not self.slips[0].line:
            return ()
        slip = self.slips[0]
        return Item("That way:", (Text(slip.line),)), Item("Right:   ", (Text(slip.right),))
