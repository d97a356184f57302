"""A template's givens, each written `formula | meaning | limits`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from srmtutor.bank.fields import Formula
from srmtutor.bank.source import BankError, Place
from srmtutor.formula.tree import Node
from srmtutor.formula.values import Value, is_numeric, is_whole

_COMPARISONS = {
    "at least": np.greater_equal,
    "at most": np.less_equal,
    "above": np.greater,
    "below": np.less,
}
_NUMBER = r"(-?[0-9]+(?:\.[0-9]+)?)"
_BOUND = re.compile(rf"({'|'.join(_COMPARISONS)}) {_NUMBER}")
_SPAN = re.compile(rf"{_NUMBER} to {_NUMBER}")
_LABELS = re.compile(r"[^\W\d]\w*( or [^\W\d]\w*)+")
# A bar inside a quoted text belongs to the formula.
_FORMULA = re.compile(r"(?:[^|']|'[^']*'?)*")


@dataclass(frozen=True)
class Limits:
    """What every item of a given must be. Each bound is a relation and a number as written.

    A given in `percent` holds 12.5 for 12.5%. One with `labels` holds those texts, not numbers.
    """

    whole: bool = False
    bounds: tuple[tuple[str, str], ...] = ()
    percent: bool = False
    labels: tuple[str, ...] = ()

    def __str__(self) -> str:
        """The limits in words that can follow "must be"."""
        if self.labels:
            return " or ".join(self.labels)
        match self.bounds:
            case ("at least", low), ("at most", high):
                bounds = f"between {low} and {high}"
            case _:
                bounds = " and ".join(map(" ".join, self.bounds))
        if self.whole:
            return f"a whole number, {bounds}" if bounds else "a whole number"
        return bounds or "any number"

    def allow(self, value: Value) -> bool:
        """Whether a value, or each one in a list, is within the limits."""
        if self.labels:
            return not is_numeric(value) and bool(np.isin(value, self.labels).all())
        if not is_numeric(value):
            return self == Limits()
        if self.whole and not is_whole(value):
            return False
        return all(
            _COMPARISONS[relation](value, float(number)).all() for relation, number in self.bounds
        )


class Given(Formula):
    """The formula that draws a given, with what the given means and the limits on its value."""

    __slots__ = ("limits", "meaning")

    def __init__(
        self, text: str, place: Place, words: Mapping[str, str], trees: Mapping[str, Node]
    ) -> None:
        formula = _FORMULA.findall(text)[0]
        super().__init__(formula, place, trees)
        meaning, _, limits = " ".join(text[len(formula) + 1 :].split()).partition(" | ")
        self.meaning = re.sub(r"\{(\w+)\}", lambda slot: words.get(slot[1], slot[0]), meaning)
        if "{" in self.meaning:
            raise BankError(place, "A given's meaning can use only its case's words in braces")
        self.limits = _read_limits(limits, place)

    def refusal(self, name: str, value: Value) -> str:
        """The sentence that says what the given must be."""
        named = f"{name} ({self.meaning})" if self.meaning else name
        item = "item" if self.limits.labels else "number"
        subject = f"Each {item} in {named}" if np.ndim(value) else named
        return f"{subject} must be {self.limits}."


def _read_limits(text: str, place: Place) -> Limits:
    if _LABELS.fullmatch(text):
        return Limits(labels=tuple(text.split(" or ")))
    pieces = [piece.strip() for piece in text.split(",") if piece.strip()]
    bounds: list[tuple[str, str]] = []
    for piece in pieces:
        if found := _BOUND.fullmatch(piece):
            bounds.append((found[1], found[2]))
        elif found := _SPAN.fullmatch(piece):
            bounds += [("at least", found[1]), ("at most", found[2])]
        elif piece not in ("whole", "percent"):
            raise BankError(
                place,
                f"'{piece[:60]}' is not a limit. Write any of 'whole', 'percent', '0 to 1', "
                "'at least 0', 'above 0', 'at most 1' and 'below 1', with commas between, "
                "or labels such as 'Yes or No'",
            )
    return Limits("whole" in pieces, tuple(bounds), percent="percent" in pieces)
