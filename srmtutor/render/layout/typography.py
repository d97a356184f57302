"""Typed text with a printer's minus signs, apostrophes and unbroken equalities."""

import re

_SPELLINGS = (
    (re.compile(r"(?<= )-(?= )|(?<![\w)%-])-(?=[\w.(])"), "−"),
    (re.compile(r"'(?=s\b)|(?<=\ws)'(?!\w)|(?<=\wn)'(?=t\b)"), "’"),
    (re.compile(r'(?<!\S)"([^"]+)"'), r"“\1”"),
    (re.compile(r" ([=<>≤≥±]) "), "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}"),
    (re.compile(r"(?<=\b\w) ([−+]) (?=\w\b)"), "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}"),
)


def prose(text: str) -> str:
    """Put a printer's signs and unbreakable spaces in place of the typed ones."""
    for pattern, spelling in _SPELLINGS:
        text = pattern.sub(spelling, text)
    return text
