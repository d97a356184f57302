"""Fitting an axis to whole cells, so that every tick lies exactly on its row or column."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from srmtutor.render.layout.ticks import MOST_WHOLE_TICKS, extent, round_steps, tick_labels
from srmtutor.render.terminal.figures.canvas import Canvas, Cell, widest

_COST_OF_FEW_TICKS = {0: 10.38, 1: 10.38, 2: 0.38, 3: 0.08}


@dataclass(frozen=True)
class Axis:
    """Maps values to cells. Cell 0 is centered on `origin`, and each cell spans `unit`."""

    origin: float
    unit: float
    first: int = 0
    last: int = 0
    ticks: tuple[float, ...] = ()

    def position(self, value: float) -> float:
        return (value - self.origin) / self.unit

    def value(self, cell: int) -> float:
        return self.origin + cell * self.unit

    def cell(self, value: float) -> int:
        return math.floor(self.position(value) + 0.5 + 1e-9)

    def on_tick(self, value: float) -> bool:
        return any(abs(value - tick) < 1e-6 * self.unit for tick in self.ticks)

    def cell_beside(self, value: float, limits: Sequence[float]) -> int:
        """Return the value's cell, or the next if it would otherwise seem to lie on a limit."""
        cell = self.cell(value)
        shared = [limit for limit in limits if self.cell(limit) == cell]
        if not shared or self.on_tick(value):
            return cell
        slack = 1e-6 * self.unit
        if value > max(shared) + slack:
            return cell + 1
        if value < min(shared) - slack:
            return cell - 1
        return cell

    def labels(self) -> list[tuple[int, str]]:
        return list(zip(map(self.cell, self.ticks), tick_labels(self.ticks), strict=True))


@dataclass(frozen=True)
class Demand:
    """What an axis has to show. `limits` are reference lines whose side a point must keep."""

    values: Sequence[float]
    ticks: Sequence[float]
    whole: bool
    upright: bool
    limits: Sequence[float] = ()


@dataclass(frozen=True)
class Frame:
    """The axes, the column of the upright one, and the last column that a label may use."""

    x: Axis
    y: Axis
    left: int
    right: int
    longest_label: int
    limits: Sequence[float]

    @property
    def columns(self) -> range:
        return range(self.left + 1, self.right + 1)

    @property
    def rows(self) -> range:
        return range(self.y.first, self.y.last + 1)

    def cell(self, x: float, y: float) -> Cell:
        return self.x.cell(x), self.y.cell_beside(y, self.limits)

    def write_if_free(self, canvas: Canvas, start: int, row: int, text: str) -> bool:
        """Write the text if it fits, hides nothing and touches no other text."""
        end = start + len(text)
        layers = (canvas.rules, canvas.curves, canvas.guides)
        free = (
            start in self.columns
            and end - 1 in self.columns
            and not any((column, row) in canvas.text for column in range(start - 1, end + 1))
            and not any((column, row) in layer for column in range(start, end) for layer in layers)
        )
        if free:
            canvas.write(start, row, text)
        return free


def fit_axis(demand: Demand, cells: int, least_unit: float = 0.0) -> Axis:
    """Find the most readable axis of at most that many cells, each of `least_unit` or more."""
    low, high = extent(demand.values)
    least_unit = max(least_unit, (high - low) / cells)
    if demand.ticks:
        return _with_given_ticks(demand, cells, least_unit)
    choices = []
    for step in round_steps(least_unit * cells, demand.whole):
        for spacing in _spacings(step, least_unit, demand.whole):
            axis = _with_round_ticks(demand, step, spacing, cells)
            if axis.last - axis.first < cells:
                choices.append((_merit(axis, demand, step, least_unit), axis))
    return max(choices, key=lambda choice: choice[0])[1]


def matching_axis(demand: Demand, cells: int, unit: float) -> Axis:
    """Make an axis whose unit is already settled, as in a square plot."""
    if demand.ticks:
        ticks = tuple(sorted(set(demand.ticks)))
        return _spanning(Axis(ticks[0], unit, ticks=ticks), demand)
    steps = round_steps(10 * unit)
    exact = [step for step in steps if abs(step / unit - round(step / unit)) < 1e-6]
    for step in (*exact, 12 * unit):
        spacing = round(step / unit)
        axis = _with_round_ticks(demand, step, spacing, cells)
        if widest(tick_labels(axis.ticks)) + 2 <= spacing <= cells / 2:
            break
    return axis


def _spacings(step: float, least_unit: float, whole: bool) -> Iterator[int]:
    """Yield cell counts from tick to tick: the few largest, and one that suits whole numbers."""
    most = math.floor(step / least_unit + 1e-9)
    yield from range(most, max(most - 4, 0), -1)
    if whole and most >= step >= 1:
        yield int(most // step * step)


def _spanning(axis: Axis, demand: Demand) -> Axis:
    low, high = (axis.cell_beside(end, demand.limits) for end in extent(demand.values))
    return replace(axis, first=low, last=high)


def _with_round_ticks(demand: Demand, step: float, spacing: int, cells: int) -> Axis:
    axis = _spanning(Axis(0.0, step / spacing), demand)
    first, last = axis.first, axis.last
    # Spare cells carry an end out to its next tick, if that is near or ticks are scarce.
    for extra, end in sorted([(first % spacing, "first"), (-last % spacing, "last")]):
        steps_spanned = last // spacing - math.ceil(first / spacing)
        scarce = steps_spanned < 2
        if last - first + extra < cells and (2 * extra <= spacing or scarce):
            first, last = (first - extra, last) if end == "first" else (first, last + extra)
    if first == last and spacing < cells:
        last += spacing
    ticks = tuple(n * step for n in range(math.ceil(first / spacing), last // spacing + 1))
    return replace(axis, first=first, last=last, ticks=ticks)


def _merit(axis: Axis, demand: Demand, step: float, least_unit: float) -> float:
    """Score an axis by the share of its cells that the data use, less what is hard to read."""
    spacing = round(step / axis.unit)
    label = widest(tick_labels(axis.ticks[:1] + axis.ticks[-2:]))
    merit = least_unit / axis.unit
    merit -= _COST_OF_FEW_TICKS.get(len(axis.ticks), 0)
    if f"{step:e}".startswith("2.5"):
        merit -= 0.06
    if not demand.upright and spacing <= label:
        return merit - 20
    if demand.whole and step == 1 and len(axis.ticks) <= MOST_WHOLE_TICKS:
        return merit + 1
    if demand.whole and spacing % step == 0:
        merit += 0.3
    crowded = spacing < 2 if demand.upright else spacing < label + 3
    if crowded:
        merit -= 0.4
    return merit - 0.02 * max(len(axis.ticks) - 8, 0)


def _with_given_ticks(demand: Demand, cells: int, least_unit: float) -> Axis:
    ticks = tuple(sorted(set(demand.ticks)))
    span = ticks[-1] - ticks[0]
    if span:
        shares = (Fraction((tick - ticks[0]) / span).limit_denominator(1000) for tick in ticks)
        step = span / math.lcm(*(share.denominator for share in shares))
        most = math.floor(step / least_unit + 1e-9)
        for spacing in range(most, 0, -1):
            axis = _spanning(Axis(ticks[0], step / spacing, ticks=ticks), demand)
            if axis.last - axis.first < cells:
                return axis
    # Ticks with no common step that the cells can resolve go to their nearest cell.
    spare = 4 if demand.limits else 2
    unit = least_unit * cells / max(cells - spare, 1)
    axis = _spanning(Axis(ticks[0], unit), demand)
    ticks = tuple({axis.cell(tick): tick for tick in reversed(ticks)}.values())
    return replace(axis, ticks=ticks[::-1])
