"""One part of an answer: how it is asked for, written, read and compared."""

import re
from collections.abc import Sequence

from srmtutor.checker.reading import LONGEST_ANSWER, Reading, read_number
from srmtutor.formula.parse import FormulaError
from srmtutor.model.problem import Part
from srmtutor.rounding import as_decimal, exact_decimals, fixed, plain

_NEAR = 0.01
_LEADING_WORDS = re.compile(r"\s*([^\W\d_][^:=]*[:=]|[^\W\d_]+ ?)(.+)", re.DOTALL)


def expected_form(part: Part) -> str:
    """Say what to type, such as "4 decimals"."""
    if part.options:
        return ", ".join(f"{number} = {text}" for number, text in enumerate(part.options, 1))
    if part.decimals is None:
        return "the exact number" if part.fractional else "a whole number"
    digits = {0: "nearest whole number", 1: "1 decimal"}.get(part.decimals)
    form = digits or f"{part.decimals} decimals"
    return f"percent, {form}" if part.percent else form


def write_part(part: Part, value: float) -> str:
    """Write a value as the part asks for it."""
    if part.options:
        return part.options[round(value) - 1]
    number = fixed(value, exact_decimals(float(value)) if part.fractional else part.decimals or 0)
    return f"{number}%" if part.percent else number


def write_answer(parts: Sequence[Part], values: Sequence[float]) -> str:
    """Write a whole answer, in a form that can be typed back."""
    return join_parts(parts, list(map(write_part, parts, values)))


def join_parts(parts: Sequence[Part], texts: Sequence[str]) -> str:
    """Write the parts of an answer on one line. Of several, each number has its label."""
    if len(parts) == 1:
        return texts[0]
    return "; ".join(
        text if part.options else f"{part.label}: {text}"
        for part, text in zip(parts, texts, strict=True)
    )


def read_part(part: Part, text: str, ans: float | None = None) -> Reading:
    """Read a number, which may follow words of its label ("Model 2"), or an option."""
    if part.options and len(text) <= LONGEST_ANSWER:
        return _read_option(part.options, text)
    text = re.sub(rf"^\s*{re.escape(part.label)}:", "", text)
    try:
        return read_number(text, ans=ans, in_percent=part.percent)
    except FormulaError:
        labeled = _LEADING_WORDS.fullmatch(text[: LONGEST_ANSWER + 1])
        if labeled and len(text) <= LONGEST_ANSWER and _words(labeled[1]) <= _words(part.label):
            return read_number(labeled[2], ans=ans, in_percent=part.percent)
        raise


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _read_option(options: Sequence[str], text: str) -> Reading:
    """Read an option by its whole text, its number, or a beginning that no other option has."""
    typed = " ".join(text.casefold().split())
    numbered = list(enumerate((option.casefold() for option in options), 1))
    found = (
        [number for number, option in numbered if typed == option]
        or [number for number, _ in numbered if typed == str(number)]
        or [number for number, option in numbered if option.startswith(typed)]
    )
    if len(found) != 1:
        raise FormulaError(f"Type the number of an option, from 1 to {len(options)}")
    return Reading(found[0], options[found[0] - 1], percent=False)


def within(value: float, target: float, tolerance: float) -> bool:
    """Whether a value is within a tolerance of a target. Compared in decimal, ends included."""
    beyond = abs(value - target) - tolerance
    if abs(beyond) > 1e-9 * (1 + abs(target) + tolerance):  # Too clear for binary noise to matter.
        return beyond < 0
    return abs(as_decimal(value) - as_decimal(target)) <= as_decimal(tolerance)


def is_right(part: Part, value: float) -> bool:
    """Whether a value is the key, within its tolerance."""
    return within(value, part.key, part.tolerance)


def is_near(part: Part, value: float) -> bool:
    """Whether a number is within 1% of the key. A count or an option is never only near."""
    return part.decimals is not None and within(value, part.key, _NEAR * abs(part.key))


def too_short(part: Part, reading: Reading) -> str | None:
    """Ask for more digits if a number of one or two figures is only loosely the key."""
    if part.decimals is None or reading.decimals is None or reading.decimals >= part.decimals:
        return None
    if reading.figures >= 3 or within(reading.value, part.key, 10.0**-part.decimals):
        return None
    return _more_digits(part)


def _more_digits(part: Part) -> str:
    return f"Right as far as it goes. Give {expected_form(part)}."


def other_reading(part: Part, reading: Reading) -> str | None:
    """Say how a wrong number could be the key after all, if it could."""
    if part.decimals is None:
        return None
    value = reading.value
    other = reading.with_decimal_comma
    if other is not None and is_right(part, other):
        return f"Your comma was read as grouping thousands, giving {plain(value)}. Use a point."
    if (part.percent or abs(part.key) < 10) and is_right(part, value / 100):
        return "Is that a percent? Add the % sign, or give it as a decimal."
    if part.percent and is_right(part, value * 100):
        return "The question asks for a percent."
    if reading.percent and is_right(part, value * 100):
        return f"With the % sign, that was read as {plain(value)}."
    typed = reading.decimals
    if (
        typed is not None
        and typed < part.decimals
        and reading.figures >= 2
        and fixed(part.key, typed) == fixed(value, typed)
    ):
        return _more_digits(part)
    return None
