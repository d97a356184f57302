"""The one number formatter: half away from zero, never -0.00, and all of it can be typed back."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

MOST_DECIMALS = 12
# Adding it makes -0.0 into 0.0, and a Python float into numpy's.
_ZERO = np.float64(0)
# Such a number has no decimals to round, and scaling it could overflow.
_HUGE = 1e200
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)


def as_decimal(value: float) -> Decimal:
    """Return the number meant, without binary noise: 2.675, not 2.67499999999999982."""
    return Decimal(f"{value:.14g}")


@lru_cache(maxsize=1024)
def fixed(value: float, decimals: int) -> str:
    """Write the value with exactly that many decimals."""
    return f"{_WIDE.quantize(as_decimal(value), _unit(decimals)):zf}"


@cache
def _unit(decimals: int) -> Decimal:
    return Decimal(1).scaleb(-decimals)


def decimals_for(value: float, figures: int) -> int:
    """Count the decimals that show the value to that many significant figures, or exactly."""
    leading = as_decimal(value).adjusted()
    most = min(max(figures - 1 - leading, 0), MOST_DECIMALS)
    return len(fixed(value, most).partition(".")[2].rstrip("0"))


def exact_decimals(values: Array | float) -> int:
    """Count the decimals that show every one of the values in full."""
    if isinstance(values, float):
        return _decimals_in(values)
    return max(map(_decimals_in, np.asarray(values).ravel().tolist()), default=0)


@lru_cache(maxsize=1024)
def _decimals_in(value: float) -> int:
    exponent = as_decimal(value).normalize().as_tuple().exponent
    return min(max(0, -int(exponent)), MOST_DECIMALS)


def hand_decimals(values: Array | float) -> int:
    """Count the decimals that people keep as they work: four figures' worth, and at least two."""
    largest = values if isinstance(values, float) else np.abs(values).max(initial=0)
    leading = as_decimal(largest).adjusted()
    return min(max(3 - leading, 2), MOST_DECIMALS)


def plain(value: float, figures: int = 10) -> str:
    """Write the value to that many significant figures, with no trailing zeros or exponent."""
    return fixed(value, decimals_for(value, figures))


def rounded(values: Array | float, decimals: int) -> Array:
    """Round half away from zero, to the numbers that `fixed` prints."""
    scale = 10.0 ** abs(decimals)
    size: Any = abs(values)
    # numpy is several times slower than `math` on one number.
    library: Any = math if isinstance(size, float) else np
    huge = size > _HUGE
    any_huge = huge if library is math else np.count_nonzero(huge)
    if any_huge:
        return np.where(huge, values, rounded(np.where(huge, 0.0, values), decimals))[()]
    size = size * scale if decimals >= 0 else size / scale
    units = library.floor(size * (1 + 1e-14) + 0.5)
    size = units / scale if decimals >= 0 else units * scale
    result: Array = library.copysign(size, values) + _ZERO
    return result
