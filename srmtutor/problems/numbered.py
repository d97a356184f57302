"""The exam's form for statements I to III or IV: how it asks, and its five choices."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from srmtutor.model.blocks import Block, Item, Text
from srmtutor.model.problem import LETTERS

NUMERALS = ("I", "II", "III", "IV")
_NOT_LISTED = "Not given by A, B, C or D"

# The positions, from 0, of the statements that are true or that a choice says are true.
Positions = tuple[int, ...]
# The exam's two lists of choices A to D for three statements. Choice E stands for the rest.
_LISTS_FOR_THREE = (((0,), (1,), (2,), (0, 1, 2)), ((), (0, 1), (0, 2), (1, 2)))


@dataclass(frozen=True)
class Pattern:
    """Which of `count` statements are true, what the choices claim, and the key's position."""

    count: int
    true: Positions
    claims: tuple[Positions, ...]
    key: int

    def choices(self) -> Iterator[tuple[str, Positions]]:
        """Each choice's words, and the statements that whoever picks it has surely misjudged.

        A choice that only denies the others points to no one statement.
        """
        for claim in self.claims:
            yield self._words(claim), tuple(sorted(set(claim) ^ set(self.true)))
        if len(self.claims) < len(LETTERS):
            yield _NOT_LISTED, ()

    def _words(self, claim: Positions) -> str:
        if not claim:
            return "None of them"
        named = in_words([NUMERALS[position] for position in claim])
        return named if len(claim) == self.count else f"{named} only"


def draw_pattern(count: int, rng: Random) -> Pattern:
    """Draw the choices, then the key, and only then which statements are true.

    In that order, each letter is the key one time in five, whatever the choices say.
    """
    claims = rng.choice(_LISTS_FOR_THREE) if count == 3 else _balanced_claims(count, rng)
    key = rng.randrange(len(LETTERS))
    if key < len(claims):
        return Pattern(count, claims[key], claims, key)
    unlisted = [each for each in _every_claim(count) if each not in claims]
    return Pattern(count, rng.choice(unlisted), claims, key)


def numbered_blocks(subject: str, statements: Sequence[str]) -> tuple[Block, ...]:
    """The sentence that asks which statements are true, and then the statements."""
    about = f" about {subject}" if subject else ""
    pairs = zip(NUMERALS, statements, strict=False)
    return (
        Text(f"Determine which of the following statements{about} are true."),
        *(Item(f"{numeral}.", (Text(text),)) for numeral, text in pairs),
    )


def ruling(marker: str, true: bool) -> str:
    """Write the sentence that says whether a statement is true."""
    name = f"Statement {marker}" if marker else "The statement"
    return f"{name} is {'true' if true else 'false'}."


def in_words(items: Sequence[str]) -> str:
    """A list as a sentence gives it: "a, b and c"."""
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def _every_claim(count: int) -> list[Positions]:
    return [each for size in range(count + 1) for each in combinations(range(count), size)]


def _balanced_claims(count: int, rng: Random) -> tuple[Positions, ...]:
    """Five claims that split two to three on every statement, so that none is settled by them."""
    every = _every_claim(count)
    while True:
        claims = rng.sample(every, len(LETTERS))
        claimed = [position for claim in claims for position in claim]
        if all(claimed.count(position) in (2, 3) for position in range(count)):
            return tuple(sorted(claims, key=every.index))
