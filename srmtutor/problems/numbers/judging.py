"""Judging a template's statements on a draw's numbers, and picking those to show."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from random import Random

import numpy as np

from srmtutor.bank.fields import Formula
from srmtutor.bank.schema import StatementSpec
from srmtutor.bank.source import BankError
from srmtutor.budget import spend
from srmtutor.formula.values import Scope
from srmtutor.model.blocks import Text
from srmtutor.model.problem import Choice, Mistake
from srmtutor.problems.numbered import NUMERALS, Pattern, ruling
from srmtutor.problems.numbers.trial import Redraw, compute, worked_by_hand
from srmtutor.problems.writeup.prose import Writer

NO_FIT = "Too few statements are true, or too few false, for the key that was drawn"


@dataclass(frozen=True)
class Judged:
    """A statement as one question shows it. `number` is its place in the template, from 1."""

    number: int
    marker: str
    text: str
    true: bool
    why: str

    @property
    def explained(self) -> str:
        return f"{ruling(self.marker, self.true)} {self.why}"


def truths_of(writer: Writer, *, steer: bool) -> list[bool]:
    """Whether each of the template's statements is true. Rounding by hand must not change one."""
    statements = writer.case.statements
    truths = [is_true(each.true_if, writer.scope) for each in statements]
    if steer:
        by_hand = worked_by_hand(writer.case, writer.scope)
        for statement, true in zip(statements, truths, strict=True):
            if is_true(statement.true_if, by_hand) != true:
                raise Redraw(statement.true_if.place, "Rounding the steps changes this statement")
    return truths


def is_true(condition: Formula, scope: Scope) -> bool:
    """The value of a formula that must be a single true or false."""
    result = np.asarray(compute(condition, scope))
    if result.dtype.kind != "b" or result.size != 1:
        raise BankError(condition.place, "This must be one true or false, not a number or a list")
    return bool(result.item())


def fitting_statements(
    writer: Writer, truths: Sequence[bool], pattern: Pattern, rng: Random
) -> tuple[Judged, ...] | None:
    """Statements that are true just where the pattern says, or None if there are too few."""
    specs = writer.case.statements
    wanted = [position in pattern.true for position in range(pattern.count)]
    for picks in permutations(rng.sample(range(len(specs)), len(specs)), pattern.count):
        spend(0.1)
        pairs = list(zip(picks, wanted, strict=True))
        if not all(truths[pick] == true or specs[pick].opposite for pick, true in pairs):
            continue
        if len({specs[pick].group or pick for pick in picks}) == len(picks):
            return tuple(
                Judged(
                    number=pick + 1,
                    marker=marker,
                    text=_statement_text(specs[pick], writer, as_written=truths[pick] == true),
                    true=true,
                    why=writer.prose(specs[pick].why),
                )
                for marker, (pick, true) in zip(NUMERALS, pairs, strict=False)
            )
    return None


def statement_choices(
    template: str, statements: Sequence[Judged], pattern: Pattern
) -> tuple[Choice, ...]:
    """The five choices. A wrong one names the statements that it misjudges."""
    return tuple(
        Choice(Text(words), _mistake(template, [statements[position] for position in misjudged]))
        for words, misjudged in pattern.choices()
    )


def _statement_text(spec: StatementSpec, writer: Writer, *, as_written: bool) -> str:
    return " ".join(writer.prose(spec.say if as_written else spec.opposite).split())


def _mistake(template: str, misjudged: Sequence[Judged]) -> Mistake | None:
    if not misjudged:
        return None
    first, *others = misjudged
    say = " ".join([first.explained, *(ruling(each.marker, each.true) for each in others)])
    return Mistake(f"{template}/statements/{first.number}", say)
