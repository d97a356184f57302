"""Texts made from numbers: names for rows, and rankings as choices."""

from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from srmtutor.budget import spend
from srmtutor.rounding import fixed, plain
from srmtutor.stats import Array, Texts, UnfitError

__all__ = ["digits", "join", "paste", "ranking", "rankings"]

_LONGEST_LABEL = 200


def _texts(items: NDArray[Any]) -> Texts:
    items = np.asarray(items)
    words = [each if isinstance(each, str) else plain(each) for each in items.flat]
    if items.ndim > 1 or any(len(word) > _LONGEST_LABEL for word in words):
        raise UnfitError(f"it needs a vector of texts of at most {_LONGEST_LABEL} characters")
    return np.array(words, dtype=str).reshape(items.shape)


def paste(*pieces: NDArray[Any]) -> Texts:
    """Texts and numbers run together, item by item: paste('X', seq(1, 3)) is X1, X2, X3."""
    result = np.asarray("")
    for piece in pieces:
        result = _texts(np.strings.add(result, _texts(piece)))
    return result


def digits(x: Array, decimals: int) -> Texts:
    """Numbers as texts with exactly that many decimals."""
    return _texts(np.reshape([fixed(each, decimals) for each in x.flat], x.shape))


def join(items: NDArray[Any], separator: str) -> str:
    """The items as one text."""
    spend(np.size(items) * len(separator) / 100)
    return separator.join(_texts(items))


def ranking(names: Texts, values: Array) -> str:
    """The names from the smallest value to the largest, as in 'II < I < III'."""
    if len(np.unique(values)) != len(names):
        raise UnfitError("each name needs a value of its own")
    return join(names[np.argsort(values)], " < ")


def rankings(names: Texts) -> Texts:
    """Every order of up to five names, written as `ranking` writes them."""
    if len(names) > 5:
        raise UnfitError("it ranks at most five names")
    return np.array([" < ".join(each) for each in permutations(_texts(names))])
