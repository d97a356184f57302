"""The value that `ans` stands for. Each question has its own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from srmtutor.checker.parts import read_part
from srmtutor.formula.parse import FormulaError
from srmtutor.model.problem import Part
from srmtutor.rounding import plain

_ANS = re.compile(r"(?<![a-z])ans(?![a-z])", re.IGNORECASE)
_DIGITS = 14


@dataclass
class LastValue:
    """The last number that the learner worked out, if there is one yet."""

    value: float | None = None

    def keep(self, part: Part, text: str) -> bool:
        """Make the text's value the new `ans`, and say whether it had one. An option has none."""
        if part.options:
            return False
        try:
            self.value = read_part(part, text, self.value).value
        except FormulaError:
            return False
        return True

    def spelled_out(self, text: str) -> str:
        """Put the number in place of `ans`, so that the text keeps its value when `ans` changes."""
        if self.value is None:
            return text
        return _ANS.sub(f"({plain(self.value, _DIGITS)})", text)

    def carried_through(self, parts: Sequence[Part], text: str) -> str:
        """Spell out an answer of several parts, in which `ans` stands for the part before."""
        pieces = text.split(";")
        if len(parts) == 1 or len(pieces) != len(parts):
            return text
        running = LastValue(self.value)
        spelled = []
        for part, piece in zip(parts, pieces, strict=True):
            spelled.append(running.spelled_out(piece))
            running.keep(part, piece)
        return ";".join(spelled)
