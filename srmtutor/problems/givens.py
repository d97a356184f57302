"""A template's givens as blanks for a learner to fill in with their own numbers."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.bank.givens import Limits
from srmtutor.bank.schema import Template
from srmtutor.checker.lists import Rows, read_labels, read_rows
from srmtutor.formula.values import Value, is_numeric
from srmtutor.model.recipe import Numbers, Recipe
from srmtutor.problems.numbers.own import labels_at, numbers_of
from srmtutor.problems.numbers.redrawing import draw_numbers
from srmtutor.rounding import plain

_SHAPES = ("one number", "a list", "a table")
_ALL_FIGURES = 14


@dataclass(frozen=True)
class Blank:
    """A given that can be set. `example` is the value that the recipe gives it, as it is typed."""

    name: str
    meaning: str
    limits: Limits
    dimensions: int
    example: str

    @property
    def takes(self) -> str:
        """Its shape and limits, such as `a list, each above 0`."""
        if self.limits.labels and not self.dimensions:
            return str(self.limits)
        if not (self.limits.whole or self.limits.bounds or self.limits.labels):
            return _SHAPES[self.dimensions]
        if self.dimensions:
            return f"{_SHAPES[self.dimensions]}, each {self.limits}"
        return str(self.limits) if self.limits.whole else f"a number {self.limits}"

    def read(self, text: str) -> Numbers:
        """Read what was typed or pasted, or raise a TutorError that names the given."""
        try:
            if self.limits.labels:
                return tuple(read_labels(text, self.limits.labels))
            rows = np.array(self.read_rows(text))
        except TutorError as error:
            raise TutorError(f"{self.name}: {error}") from error
        return numbers_of(rows.ravel() if self.dimensions < 2 and 1 in rows.shape else rows)

    def read_rows(self, text: str) -> Rows:
        """Read numbers of this blank's kind, in the rows that they were laid out in."""
        return read_rows(
            text, self.dimensions, whole=self.limits.whole, percent=self.limits.percent
        )

    def tidied(self, text: str) -> str:
        """Write what was pasted on one line, as it would be typed."""
        numbers = self.read(text)
        if self.limits.labels:
            return ", ".join(labels_at(self.name, numbers, self.limits.labels))
        return as_typed(numbers)


def blanks_of(bank: Bank, template: Template, recipe: Recipe) -> list[Blank]:
    """List the givens of the recipe's case that can be set: its numbers and its labels."""
    writer = draw_numbers(bank, template, recipe).writer
    return [
        Blank(str(name), given.meaning, given.limits, np.ndim(value), _example(value))
        for name, given in writer.case.given.items()
        if is_numeric(value := writer.scope[name]) or given.limits.labels
    ]


def _example(value: Value) -> str:
    return as_typed(numbers_of(value)) if is_numeric(value) else ", ".join(np.ravel(value))


def filled_in(bank: Bank, template: Template, recipe: Recipe, typed: Mapping[str, str]) -> Recipe:
    """Add to a recipe the own numbers that were typed for its givens."""
    usual = replace(recipe, own_numbers=())
    blanks = {blank.name: blank for blank in blanks_of(bank, template, usual)}
    own_numbers = dict(recipe.own_numbers)
    for name, text in typed.items():
        if name not in blanks:
            givens = ", ".join(blanks) or "none"
            raise TutorError(
                f"{template.id} has no given {name[:100]!r} to set. Its givens are: {givens}."
            )
        own_numbers[name] = blanks[name].read(text)
    return replace(recipe, own_numbers=tuple(sorted(own_numbers.items())))


def as_typed(numbers: Numbers) -> str:
    """Write numbers so that they read back the same: commas in a row, semicolons between rows."""
    if numbers and isinstance(numbers[0], tuple):
        return "; ".join(as_typed(row) for row in numbers if isinstance(row, tuple))
    return ", ".join(plain(each, _ALL_FIGURES) for each in numbers if not isinstance(each, tuple))


def title_of(template: Template) -> str:
    """Say what a template does. One with no title has only its id to say so."""
    return template.title or template.id.replace("-", " ").capitalize()
