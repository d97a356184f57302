"""A bound on the work that a skill file can ask for, counted so that every machine agrees.

A unit is about one operation on single numbers.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from srmtutor import TutorError

MOST_WORK = 300_000
# Laying out one number or sign of an equation.
LAYOUT_WORK = 50

_left: ContextVar[list[float] | None] = ContextVar("left", default=None)


class BudgetError(TutorError):
    """The budget ran out, so the work is cut short, and other numbers are not worth trying."""


@contextmanager
def budget(most: float = MOST_WORK) -> Iterator[None]:
    """Give the block a fresh allowance of work to spend."""
    token = _left.set([most])
    try:
        yield
    finally:
        _left.reset(token)


def spend(units: float) -> None:
    """Count work against the budget, and raise if it runs out. Outside a budget, work is free."""
    if left := _left.get():
        left[0] -= units
        if left[0] < 0:
            raise BudgetError("This takes too much work. Use fewer or smaller formulas and texts")
