"""What every experiment is made of."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from srmtutor.model.blocks import Bars, Listing, Plot

MAX_DEGREE = 12
Panel = Plot | Bars | Listing


@dataclass(frozen=True)
class Dial:
    """A quantity that the learner can turn up or down, through a list of values.

    `name` is its argument to the experiment's `run`, and `words` name its values.
    """

    name: str
    label: str
    values: tuple[float, ...]
    start: float
    words: tuple[str, ...] = ()

    def turned(self, value: float, by: int) -> float:
        """Give the value that many places on, stopping at either end."""
        position = self.values.index(value) + by
        return self.values[min(max(position, 0), len(self.values) - 1)]

    def shown(self, value: float) -> str:
        """Write a value as the dial shows it."""
        return self.words[self.values.index(value)] if self.words else f"{value:,g}"


@dataclass(frozen=True)
class Result:
    """A run so far. Panels go side by side, and the last are left out if there is no room.

    `borne_out` is the position of the prediction that the run bears out.
    """

    progress: float
    panels: tuple[Panel, ...]
    reading: str
    borne_out: int


@dataclass(frozen=True)
class Experiment:
    """A simulation, with the prediction that it tests and what to remember from it.

    `run` takes a seed and each dial's value by name. The first of `skills` is its own.
    """

    title: str
    summary: str
    skills: tuple[str, ...]
    setup: str
    question: str
    predictions: tuple[str, ...]
    dials: tuple[Dial, ...]
    run: Callable[..., Iterator[Result]]
    suggestion: str
    remember: tuple[str, ...]

    @property
    def start(self) -> Mapping[str, float]:
        """The dials' values that the question is about."""
        return {dial.name: dial.start for dial in self.dials}


NOISE = Dial("noise", "Noise σ", (0.25, 0.5, 1, 2, 4), 1)
