"""What a measure yields, and how it is printed."""

import statistics
from collections.abc import Iterator, Mapping
from typing import NamedTuple


class Figure(NamedTuple):
    """A measured value. It may have a `limit` to stay under, or a `floor` to stay over."""

    name: str
    value: float
    unit: str
    limit: float | None = None
    floor: float | None = None

    @property
    def is_missed(self) -> bool:
        is_over = self.limit is not None and self.value > self.limit
        return is_over or (self.floor is not None and self.value < self.floor)

    def __str__(self) -> str:
        remarks = [
            f"limit {self.limit}" if self.limit else "",
            f"at least {self.floor}" if self.floor else "",
            "MISSED" if self.is_missed else "",
        ]
        remark = ", ".join(filter(None, remarks))
        return f"{self.name:<66}{self.value:8.2f} {self.unit:<6}{remark}"


def spread(what: str, times: Mapping[str, float], limit: float) -> Iterator[Figure]:
    """Sum up the times of many templates. The limit is on their median."""
    slowest = max(times, key=times.__getitem__)
    typical = statistics.median(times.values())
    yield Figure(f"{what}, median of {len(times)} templates", typical, "ms", limit)
    within = [each for each in times.values() if each < limit]
    yield Figure(f"{what}, templates under {limit} ms", 100 * len(within) / len(times), "%")
    yield Figure(f"{what}, slowest ({slowest})", times[slowest], "ms")
