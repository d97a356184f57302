"""Counts and times as a sentence gives them."""

import math


def counted(number: int, noun: str) -> str:
    """Write a count with its noun, as in `1 skill` and `1,200 rows`."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def stopwatch(seconds: float) -> str:
    """Write a time as `4:05` or `3:30:00`. It rounds up, so 0:00 means that no time is left."""
    minutes, rest = divmod(math.ceil(round(seconds, 3)), 60)
    if minutes < 60:
        return f"{minutes}:{rest:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
