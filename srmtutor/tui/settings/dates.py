"""Reading a date as people type it."""

import calendar
import re
import unicodedata
from contextlib import suppress
from datetime import date

from srmtutor import TutorError

_MONTHS = [name.lower() for name in calendar.month_name]
_FILLERS = ("st", "nd", "rd", "th", "of", "the")
_WEEKDAYS = [name.lower() for name in calendar.day_name]
# Where two last digits can only be a year: '27, 5/14/27, 14-May-27 and 14 May 27.
_SHORT_YEAR = re.compile(
    r"(?:['’]|[0-9](?P<by>[-/. ]+)[0-9]+(?P=by)|-[a-z]+-|[a-z]{3}[.,/ ]*)[0-9]{2}\W*$"
)


def read_date(text: str, today: date) -> date:
    """Read one day, which with no year is the next such day. What could be two is refused."""
    text = unicodedata.normalize("NFKC", text).lower()
    tokens = re.findall(r"[0-9]{1,4}|[^\W0-9]+", text)
    words = [each for each in tokens if each.isalpha() and each not in _FILLERS]
    words = [each for each in words if not _named(each, _WEEKDAYS)]
    numbers = [int(each) for each in tokens if each.isdecimal()]
    orders = _orders(words, numbers)
    if any(len(each) == 3 and each[-1] < 100 for each in orders) and not _SHORT_YEAR.search(text):
        raise TutorError(f"That could be several days. Type just one, such as {spelled(today)}.")
    readings = (_dated(today, *each) for each in orders)
    match sorted({each for each in readings if each}):
        case [only]:
            return only
        case [first, second]:
            raise TutorError(
                f"That could be {spelled(first)} or {spelled(second)}. Type the month's name."
            )
    raise TutorError(f"That is not a date. Type a day such as {spelled(today)}, or {today}.")


def spelled(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _named(word: str, names: list[str]) -> list[int]:
    return [n for n, name in enumerate(names) if len(word) >= 3 and name.startswith(word)]


def _orders(words: list[str], numbers: list[int]) -> list[tuple[int, ...]]:
    """List each way to take them as a month, a day and perhaps a year."""
    match [_named(word, _MONTHS) for word in words], numbers:
        case ([[month]], [year, day]) | ([], [year, month, day]) if year > 31:
            return [(month, day, year)]
        case [[month]], [_] | [_, _]:
            return [(month, *numbers)]
        case [], [first, second, *rest] if len(rest) < 2:
            return [(first, second, *rest), (second, first, *rest)]
    return []


def _dated(today: date, month: int, day: int, year: int | None = None) -> date | None:
    if year is None:
        year = today.year + 1 if (month, day) < (today.month, today.day) else today.year
    elif year < 100:
        year += 2000
    with suppress(ValueError):
        return date(year, month, day)
    return None
