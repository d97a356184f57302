"""Numbers and counts as a report on a fit words them."""

from collections.abc import Sequence

from srmtutor.rounding import as_decimal, fixed

MOST_FIGURES = 14
# The powers of ten between which a number is written out in full.
_LOWEST_POWER, _HIGHEST_POWER = -4, 11


def figures(value: float, count: int = 6) -> str:
    """Write a value to that many significant figures, or to all those before its point."""
    power = as_decimal(value).adjusted()
    if _LOWEST_POWER <= power <= _HIGHEST_POWER:
        return fixed(value, max(count - 1 - power, 0))
    return f"{fixed(value / 10.0**power, count - 1)}e{power}"


def told_apart(values: Sequence[float], fewest: int = 3) -> list[str]:
    """Write values to the fewest significant figures at which unequal ones look unequal."""
    distinct = {figures(value, MOST_FIGURES - 2) for value in values}
    for count in range(fewest, MOST_FIGURES - 1):
        texts = [figures(value, count) for value in values]
        if len(set(map(float, texts))) >= len(distinct):
            break
    return texts


def p_value(p: float) -> str:
    """Write a p-value, with enough figures to show which side of 0.05 it is on."""
    return "<0.0001" if p < 0.0001 else told_apart([p, 0.05])[0]
