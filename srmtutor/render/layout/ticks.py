"""Round ticks, axis ranges and the labels of values, for any medium."""

import math
from collections.abc import Iterable, Sequence
from itertools import compress

from msgspec.structs import replace

from srmtutor.model.blocks import Plot, Series
from srmtutor.rounding import decimals_for, fixed, plain

MOST_WHOLE_TICKS = 16


def x_values(plot: Plot) -> list[float]:
    """List all that the horizontal axis must take in."""
    origin = [0.0 for series in plot.series if series.style == "arrows"]
    return [*(x for series in plot.series for x in series.x), *origin, *plot.marks, *plot.x_ticks]


def y_values(plot: Plot) -> list[float]:
    """List all that the vertical axis must take in."""
    values = [*plot.levels, *plot.y_ticks]
    for series in plot.series:
        values += series.y
        for y, error in zip(series.y, series.error, strict=False):
            values += [y - error, y + error]
        if series.style in ("spikes", "arrows"):
            values.append(0.0)
    return values


def extent(values: Sequence[float]) -> tuple[float, float]:
    """Return the least and the greatest value, moved apart if they are as good as equal."""
    low, high = min(values, default=0.0), max(values, default=1.0)
    if high - low > 1e-7 * max(abs(low), abs(high)):
        return low, high
    room = min(1.0, abs(low) or 1.0) if abs(low) < 100 else abs(low) / 10
    return low - room, high + room


def all_whole(values: Iterable[float]) -> bool:
    """Whether every value is exactly a whole number."""
    return all(value == round(value) for value in values)


def round_steps(span: float, whole: bool = False) -> list[float]:
    """List the round distances between ticks that might suit a span, smallest first."""
    power = math.floor(math.log10(span))
    steps = [size * 10.0**p for p in range(power - 2, power + 2) for size in (1, 2, 2.5, 5)]
    return [step for step in steps if not whole or span < 1 or all_whole([step])]


def round_ticks(low: float, high: float, most: int = 7, whole: bool = False) -> list[float]:
    """Choose at most `most` (three or more) round ticks that enclose the range."""
    if whole and 1 <= high - low < MOST_WHOLE_TICKS:
        return [float(tick) for tick in range(math.floor(low), math.ceil(high) + 1)]
    choices = (
        [n * step for n in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)]
        for step in round_steps(high - low, whole)
    )
    return next(ticks for ticks in choices if len(ticks) <= most)


def tick_labels(ticks: Sequence[float]) -> list[str]:
    """Write the ticks, all with the same decimals."""
    decimals = max((decimals_for(tick, 9) for tick in ticks), default=0)
    return [fixed(tick, decimals) for tick in ticks]


def value_labels(values: Sequence[float]) -> list[str]:
    """Write short numbers in full, and others to four figures, or enough to tell them apart."""
    for figures in range(4, 15):
        labels = [plain(v) if plain(v) == plain(v, 6) else plain(v, figures) for v in values]
        if len(set(labels)) == len(set(values)):
            break
    return labels


def common_power(values: Sequence[float]) -> int:
    """Choose the power of ten to take out of values that are too large or small to print, or 0."""
    size = max(map(abs, values), default=0.0)
    return 0 if size == 0 or 1e-4 <= size < 1e7 else max(3 * int(math.log10(size) // 3), -300)


def scale_labels(values: Sequence[float]) -> tuple[dict[float, str], int]:
    """Return a label for each value, and the power of ten that was taken out of them all."""
    power = common_power(values)
    return dict(zip(values, value_labels(_scaled(values, power)), strict=True)), power


def with_power(label: str, power: int) -> str:
    """Add to an axis's label the power of ten that was taken out of its values, if any was."""
    return f"{label} (× 1e{power})".strip() if power else label


def plottable(plot: Plot) -> Plot:
    """Drop a plot's infinite or undefined points, and put it in units that print briefly."""
    plot = replace(plot, series=tuple(_finite(series) for series in plot.series))
    xs, ys = x_values(plot), y_values(plot)
    x_power, y_power = (common_power(xs + ys if plot.square else values) for values in (xs, ys))
    return replace(
        plot,
        x_label=with_power(plot.x_label, x_power),
        y_label=with_power(plot.y_label, y_power),
        series=tuple(
            replace(
                s, x=_scaled(s.x, x_power), y=_scaled(s.y, y_power), error=_scaled(s.error, y_power)
            )
            for s in plot.series
        ),
        levels=_scaled(plot.levels, y_power),
        marks=_scaled(plot.marks, x_power),
        x_ticks=_scaled(plot.x_ticks, x_power),
        y_ticks=_scaled(plot.y_ticks, y_power),
    )


def _scaled(values: Sequence[float], power: int) -> tuple[float, ...]:
    return tuple(value / 10.0**power for value in values)


def _finite(series: Series) -> Series:
    kept = [math.isfinite(x) and math.isfinite(y) for x, y in zip(series.x, series.y, strict=True)]
    return replace(
        series,
        x=tuple(compress(series.x, kept)),
        y=tuple(compress(series.y, kept)),
        names=tuple(compress(series.names, kept)),
        error=tuple(e if math.isfinite(e) else 0.0 for e in compress(series.error, kept)),
    )
