"""How much one rounding by hand is taken to move a number.

By hand, people keep four significant figures, and at least two decimals. Whole numbers are exact.
"""

import math
from collections.abc import Sequence

import numpy as np

from srmtutor.formula.values import Value, all_true, is_whole

RELATIVE_ROUNDING = 0.0005
LARGEST_ROUNDING = 0.005
# Earlier roundings can lift 0.9999 to 1.0002, whose fourth figure is ten times as coarse.
_HEADROOM = 1.002


class Allowance:
    """Allows every rounding 0.05%, which leaves room for working by another route.

    Each method is told whether the operands are `exact`, with no rounding behind them.
    """

    def one(self, value: Value, *, exact: bool = False) -> Value:
        """Give the most that writing down a result can move it, item by item."""
        if isinstance(value, float):
            return 0.0 if is_whole(value) else min(RELATIVE_ROUNDING * abs(value), LARGEST_ROUNDING)
        size = np.minimum(RELATIVE_ROUNDING * np.abs(value), LARGEST_ROUNDING)
        return np.where(np.abs(value - np.rint(value)) < 1e-9, 0.0, size)

    def running_total(self, terms: Sequence[Value], *, exact: bool) -> Value:
        """Give the most that rounding one running total can move a sum."""
        if all(is_whole(term) for term in terms):
            return 0.0
        return np.minimum(RELATIVE_ROUNDING * sum(map(abs, terms)), LARGEST_ROUNDING)

    def whole_sum(self, items: Value, *, exact: bool) -> Value:
        """Give the most that rounding every running total can move the sum of a vector."""
        return self.one(np.cumsum(np.abs(items))[1:]).sum()


class _Strict(Allowance):
    """Allows half a unit of the fourth figure, and nothing where a result has no fifth."""

    def one(self, value: Value, *, exact: bool = False) -> Value:
        unit = _last_unit(value)
        is_kept = _is_multiple(value, unit if exact else 1.0)
        if isinstance(value, float):
            return 0.0 if is_kept else unit / 2
        return np.where(is_kept, 0.0, unit / 2)

    def running_total(self, terms: Sequence[Value], *, exact: bool) -> Value:
        unit = _last_unit(sum(map(abs, terms)))
        if all(all_true(_is_multiple(term, unit if exact else 1.0)) for term in terms):
            return 0.0
        return unit / 2

    def whole_sum(self, items: Value, *, exact: bool) -> Value:
        terms = list(np.ravel(items))
        return max(len(terms) - 1, 0) * self.running_total(terms, exact=exact)


def _last_unit(value: Value) -> Value:
    """Give one unit of the last figure that is kept by hand."""
    if isinstance(value, float):
        leading = math.floor(math.log10(max(abs(value) * _HEADROOM, 1e-30)))
        return np.float64(10.0 ** min(leading - 3, -2))
    places = np.floor(np.log10(np.maximum(np.abs(value) * _HEADROOM, 1e-30)))
    return 10.0 ** np.minimum(places - 3, -2)


def _is_multiple(value: Value, unit: Value) -> Value:
    units = value / unit
    return np.abs(units - np.rint(units)) < 1e-9


GENEROUS = Allowance()
STRICT: Allowance = _Strict()
