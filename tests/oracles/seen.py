"""What an oracle is shown of a problem.

An oracle is a function named after its template, in `<topic>/<skill>.py` here. It was written from
the question's text alone, shares no code with the product, and returns the answer: a number, an
option's text, the block of a figure, or a tuple of those for several parts. Its `@solved`
stamp is the fingerprint of the question that it was written against.
"""

from dataclasses import dataclass
from fractions import Fraction
from types import SimpleNamespace

import numpy as np


@dataclass(frozen=True)
class Seen:
    """`text` is the question on one line. `choices` are texts or blocks, if a letter answers."""

    text: str
    given: SimpleNamespace
    blocks: tuple
    choices: tuple

    @property
    def statements(self):
        """The texts of statements I, II and so on. Their oracle returns the truth of each."""
        return [item.blocks[0].text for item in self.shown("item") if item.marker.startswith("I")]

    def nearest(self, value):
        """The choice that is that number, where "cannot be determined" is a choice too."""
        numbers = {float(Fraction(each.rstrip("%"))): each for each in self.choices[:-1]}
        return numbers[min(numbers, key=lambda number: abs(number - value))]

    def shown(self, kind):
        """The question's blocks of one kind, such as "table", "plot" or "tree"."""
        return [block for block in self.blocks if type(block).__name__.lower() == kind]

    def choice(self, *words):
        """The one choice that has all those words."""
        (found,) = (each for each in self.choices if all(w.lower() in each.lower() for w in words))
        return found


def as_arrays(value):
    if isinstance(value, dict):
        return SimpleNamespace(**{name: as_arrays(field) for name, field in value.items()})
    return np.array(value) if isinstance(value, list) else value


def within_tolerance(oracle):
    """For an oracle whose route rounds differently: it need only be graded correct."""
    oracle.within_tolerance = True
    return oracle
