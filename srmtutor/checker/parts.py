"""One box of an answer: how it is asked for, written, read and compared."""

import re
from collections.abc import Sequence

from srmtutor.checker.reading import LONGEST_ANSWER, Reading, read_number
from srmtutor.formula.parse import FormulaError
from srmtutor.model.problem import Part
from srmtutor.rounding import as_decimal, fixed, plain

_NEAR = 0.01
_OWN_ROUNDING = 0.003
_LEADING_WORDS = re.compile(r"\s*([^\W\d_][^:=]*[:=]|[^\W\d_]+ ?)(.+)", re.DOTALL)


def expected_form(part: Part) -> str:
    """What to type, such as "4 decimals"."""
    if part.options:
        return ", ".join(f"{number} = {text}" for number, text in enumerate(part.options, 1))
    if part.decimals is None:
        return "a whole number"
    digits = {0: "nearest whole number", 1: "1 decimal"}.get(part.decimals)
    return "percent, " * part.percent + (digits or f"{part.decimals} decimals")


def write_part(part: Part, value: float) -> str:
    if part.options:
        return part.options[round(value) - 1]
    return fixed(value, part.decimals or 0) + "%" * part.percent


def write_answer(parts: Sequence[Part], values: Sequence[float]) -> str:
    """A whole answer, in a form that can be typed back."""
    return join_parts(parts, list(map(write_part, parts, values)))


def join_parts(parts: Sequence[Part], texts: Sequence[str]) -> str:
    """The parts of an answer on one line. Where there are several, each number has its label."""
    if len(parts) == 1:
        return texts[0]
    return "; ".join(
        text if part.options else f"{part.label}: {text}"
        for part, text in zip(parts, texts, strict=True)
    )


def read_part(part: Part, text: str, ans: float | None = None) -> Reading:
    """A number, which may follow words of its label ("Model 2"), or an option."""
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
    """By its whole text, its number, or a beginning that no other option has."""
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
    """Compared in decimal, ends included."""
    beyond = abs(value - target) - tolerance
    if abs(beyond) > 1e-9 * (1 + abs(target) + tolerance):  # Too clear for binary noise to matter.
        return beyond < 0
    return abs(as_decimal(value) - as_decimal(target)) <= as_decimal(tolerance)


def is_right(part: Part, value: float) -> bool:
    return within(value, part.key, part.tolerance)


def matches(part: Part, value: float, outcome: float) -> bool:
    """Whether a value is a mistake's outcome, worked by hand.

    The key's tolerance is not enough: a mistake's working has roundings of its own, and a larger
    outcome is rounded more. What is added for them stops well short of the key.
    """
    if part.decimals is None:
        return within(value, outcome, part.tolerance)
    size = abs(outcome)
    growth = max(size / max(abs(part.key), part.tolerance) - 1, 0)
    extra = _OWN_ROUNDING * size + min(part.tolerance * growth, _NEAR * size)
    return within(value, outcome, part.tolerance + min(extra, abs(outcome - part.key) / 4))


def near_miss(part: Part, reading: Reading) -> str | None:
    """Why a wrong number deserves another try, if it does."""
    if part.decimals is None:
        return None
    value, other = reading.value, reading.with_decimal_comma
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
        return f"Right as far as it goes. Give {expected_form(part)}."
    if within(value, part.key, _NEAR * abs(part.key)):
        return "Within 1%, but not close enough. Check your working, and keep more digits."
    return None
