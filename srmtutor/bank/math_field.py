"""Displayed math in a bank file: LaTeX, in which `\\val{formula}` writes a value."""

import re
from collections.abc import Mapping

from srmtutor.bank.fields import Prose
from srmtutor.bank.source import PlacedText, placed
from srmtutor.formula.tree import Node

_VALUE_OR_BRACE = re.compile(r"\\val\{([^{}]*)\}|[{}]")


class Latex(Prose):
    """LaTeX as prose, so that its values are written just as a sentence's are."""

    __slots__ = ()

    def __init__(
        self, text: PlacedText, words: Mapping[str, str], trees: Mapping[str, Node]
    ) -> None:
        as_prose = PlacedText(_VALUE_OR_BRACE.sub(_as_prose, text))
        super().__init__(placed(as_prose, text.place), words, trees)


def _as_prose(found: re.Match[str]) -> str:
    """Double a brace, or make a value a slot: in a group, unless its sign joins it to a sum."""
    if found[1] is None:
        return found[0] * 2
    slot = "{" + found[1] + "}"
    return slot if ":+" in slot else "{{" + slot + "}}"
