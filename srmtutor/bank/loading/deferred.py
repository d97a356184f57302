"""Cases that are built when first used. Building them is three quarters of loading a skill."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from srmtutor.bank.schema import Case
from srmtutor.bank.source import Place, bounded


class DeferredCases(Sequence[Case]):
    """A template's cases, from a function that builds each. A fault in one is raised at its use."""

    def __init__(self, builders: Iterable[Callable[[], Case]], place: Place) -> None:
        self._cases: list[Case | Callable[[], Case]] = list(builders)
        self._place = place

    def __len__(self) -> int:
        return len(self._cases)

    def __iter__(self) -> Iterator[Case]:
        return (self[position] for position in range(len(self)))

    def __getitem__(self, position: Any) -> Any:
        if isinstance(position, slice):
            return tuple(self)[position]
        if callable(build := self._cases[position]):
            # With a budget of its own, it costs nothing to the draw that happens to use it first.
            with bounded(self._place):
                self._cases[position] = build()
        return self._cases[position]
