"""Bars as text, to an eighth of a cell."""

import math
from itertools import zip_longest

from srmtutor.model.blocks import Bars
from srmtutor.render.terminal.figures.canvas import widest, wrap

EIGHTHS = " ▏▎▍▌▋▊▉"
LONGEST_BAR = 50


def bars_lines(bars: Bars, width: int) -> list[str]:
    """Lay bars out under their title, each between its label and its caption."""
    caption_width = min(widest(bars.captions), width // 4)
    label_width = min(widest(bars.labels), (width - caption_width) * 3 // 5 - 3)
    room = min(width - label_width - caption_width - 4, LONGEST_BAR)
    low, high = min((0, *bars.values)), max((0, bars.full, *bars.values))
    span = high - low or 1
    before = math.ceil(-low / span * room)
    lines = wrap(bars.title, width)
    captions = bars.captions or ("",) * len(bars.labels)
    for label, value, caption in zip(bars.labels, bars.values, captions, strict=True):
        bar = _bar(value / span * room, before)
        rows = zip_longest(
            wrap(label, label_width), [bar], wrap(caption, caption_width), fillvalue=""
        )
        for name, middle, words in rows:
            middle = middle or _bar(0, before).ljust(len(bar))
            lines.append(f"{name:>{label_width}} {middle} {words}".rstrip())
    return lines


def _bar(length: float, before: int) -> str:
    """Write the zero line, with the bar on its side of it. Any value but zero shows."""
    if length < 0:
        # Fonts have only the half block for a bar that ends on the left.
        whole, half = divmod(max(round(-2 * length), 1), 2)
        end = "▐" if half else ""
        return (end + "█" * whole).rjust(before) + "│"
    eighths = max(round(8 * length), 1) if length > 0 else 0
    whole, part = divmod(eighths, 8)
    return " " * before + "│" + "█" * whole + EIGHTHS[part].strip()
