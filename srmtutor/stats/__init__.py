"""Numerical routines, a module per subject, that know nothing of questions.

The names in a module's `__all__` are the functions that bank formulas can call. They count
positions from 1, return a NamedTuple for several results, take `rng` first if they draw at
random, and raise UnfitError for input that makes no sense.
"""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Texts = NDArray[np.str_]


class UnfitError(ValueError):
    """Why a routine cannot take its arguments, in words for the author of the formula."""
