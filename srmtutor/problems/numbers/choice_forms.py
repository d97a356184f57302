"""Other ways to offer a number: as a fraction, rounded, or beside "cannot be determined"."""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from random import Random

from msgspec.structs import replace

from srmtutor.checker.parts import write_part
from srmtutor.model.blocks import Text
from srmtutor.model.problem import LETTERS, Choice, Mistake
from srmtutor.problems.numbers.key import Answer, KeyedPart
from srmtutor.rounding import rounded

UNDETERMINED = "It cannot be determined from the information given."
LARGEST_DENOMINATOR = 200
# Rounded choices keep two figures, and differ by so many units of their last digit.
_FEWEST_UNITS = 10
_UNITS_APART = 3


def as_fraction(value: float) -> Fraction | None:
    """The value as a simple fraction, if it is exactly one."""
    fraction = Fraction(value).limit_denominator(LARGEST_DENOMINATOR)
    return fraction if math.isclose(fraction, value, rel_tol=0, abs_tol=1e-10) else None


def nearest_fractions(
    fillers: Iterable[Answer], known: Sequence[Answer], rng: Random
) -> Iterator[Answer]:
    """Each filler, moved to a fraction whose denominator is like those of the known answers."""
    usual = [each.denominator for (value,) in known if (each := as_fraction(value)) is not None]
    for (value,) in fillers:
        denominator = rng.choice(usual) + rng.choice((0, 0, 0, 0, -2, -1, 1, 2))
        if 1 <= denominator <= LARGEST_DENOMINATOR:
            yield (round(value * denominator) / denominator,)


def written_column(keyed: KeyedPart, values: Sequence[float]) -> list[str]:
    """One part's value in each of the choices, in the form that the template asks for."""
    part = keyed.part
    if keyed.spec.choices == "fractions":
        return [str(as_fraction(value)) for value in values]
    if keyed.spec.choices == "rounded":
        coarser = (each for each in range(part.decimals or 0) if _stay_apart(values, each))
        part = replace(part, decimals=next(coarser, part.decimals))
    return [write_part(part, value) for value in values]


def with_undetermined(
    choices: Sequence[Choice], key: int, tempting: Mistake | None, rng: Random
) -> tuple[tuple[Choice, ...], int]:
    """The choices with "cannot be determined" last, and the key's position among them.

    With `tempting`, that is the key, and the result of the steps is that mistake.
    """
    kept = list(range(len(choices)))
    if len(kept) == len(LETTERS):
        kept.remove(rng.choice([position for position in kept if position != key]))
    last = Choice(Text(UNDETERMINED))
    if tempting is None:
        return (*(choices[position] for position in kept), last), kept.index(key)
    wrong = (Choice(choices[each].content, tempting if each == key else None) for each in kept)
    return (*wrong, last), len(kept)


def _stay_apart(values: Sequence[float], decimals: int) -> bool:
    units = sorted(round(float(rounded(value, decimals)) * 10**decimals) for value in set(values))
    if min(map(abs, units)) < _FEWEST_UNITS:
        return False
    return all(higher - lower >= _UNITS_APART for lower, higher in pairwise(units))
