"""Leaving out the middle of what is too long to read. Only a learner's own numbers get so long."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

GAP = "…"
LONGEST_TABLE = 60
LONGEST_IN_PROSE = 20
_FIRST = 5
_LAST = 3


def shortened(items: Sequence[T], longest: int, gap: T) -> list[T]:
    """Keep all of the items or, if they are too many, the first and last few with a gap between."""
    if len(items) <= longest:
        return list(items)
    return [*items[:_FIRST], gap, *items[-_LAST:]]
