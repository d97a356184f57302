"""What goes wrong when a template is given numbers far from those that it draws."""

import re
from collections.abc import Iterator

import numpy as np

from srmtutor import TutorError
from srmtutor.audit.far.tries import FarTry, far_tries
from srmtutor.audit.notes import CheckNote
from srmtutor.bank.catalog import Bank
from srmtutor.bank.fields import Formula, Prose, Slot
from srmtutor.bank.schema import Case, Template, fields_in, names_used
from srmtutor.bank.source import BankError, Place
from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.tree import walk
from srmtutor.formula.values import is_numeric
from srmtutor.problems.codes import code_of
from srmtutor.problems.numbers.redrawing import draw_numbers
from srmtutor.problems.templates import template_problem
from srmtutor.problems.writeup.prose import Writer
from srmtutor.rounding import rounded

_LONGEST_CODE = 160
# Rounding that moves a number by more than this has left it under two figures.
_MOST_LOST = 0.05
_COUNTED = (
    "steps|periods|years|months|quarters|days|lags|values|numbers|observations|points|rows|pairs|"
    "degrees|predictors|variables|terms|parameters|coefficients|slopes|levels|categories|classes|"
    "components|clusters|trees|leaves|nodes|splits|folds|fits|models|neighbors|claims|policies|"
    "errors|changes|products|deviations|residuals|times|units|votes|samples|standard errors"
)
_ONE_WITH_A_PLURAL = re.compile(rf"(?<![\w.,/-])1 (?:{_COUNTED})\b")
_TWO_SIGNS = re.compile(r"[-+] -[0-9]")


def far_faults(bank: Bank, template: Template) -> Iterator[BankError]:
    """Report each fault once, with the first numbers that show it."""
    told: set[tuple[Place, str]] = set()
    for case in template.cases:
        for place, name in _shown_hidden(case):
            if (place, name) not in told:
                told.add((place, name))
                yield CheckNote(
                    place, f"This shows the hidden '{name}', which will not follow own numbers"
                )
    for far in far_tries(bank, template):
        for fault in _faults(bank, template, far):
            kind = fault.place, re.sub(r"-?[0-9][0-9.e+-]*", "", fault.cause)
            if kind not in told:
                told.add(kind)
                note = fault.cause.removeprefix("Note: ")
                yield type(fault)(fault.place, f"{note} (with {_described(far)})")


def _described(far: FarTry) -> str:
    code = code_of(far.recipe)
    return f"{far.change}: {code}" if len(code) <= _LONGEST_CODE else far.change


def _faults(bank: Bank, template: Template, far: FarTry) -> list[BankError]:
    try:
        draw = draw_numbers(bank, template, far.recipe)
        template_problem(bank, template, far.recipe, draw)
        return [*_wording_faults(draw.writer), *_rounding_notes(draw.writer)]
    except BankError as fault:
        cause = f"Own numbers meet no limit or 'valid' rule, but this: {fault.cause}"
        return [BankError(fault.place, cause)]
    except TutorError:
        return []  # The template refused them in its own words.
    except Exception as error:
        return [BankError(template.place, f"Own numbers crash the program: {error!r}")]


def _written(case: Case) -> Iterator[Formula | Prose]:
    """The formulas and texts of the question and its solution."""
    steps = tuple((step.say, step.formula, step.hint, step.ask, step.show) for step in case.steps)
    return fields_in((case.question, steps, case.statements, case.hint, case.meaning))


def _wording_faults(writer: Writer) -> Iterator[BankError]:
    mistakes = (each.say for step in writer.case.steps for each in step.mistakes)
    for prose in (*_written(writer.case), *mistakes):
        if not isinstance(prose, Prose) or not prose.names:
            continue
        text = writer.prose(prose)
        for found in _ONE_WITH_A_PLURAL.findall(text):
            if found not in prose.written:
                yield BankError(prose.place, f"This reads '{found}'. Use {{n|one|many}}")
        if (signs := _TWO_SIGNS.search(text)) and not _TWO_SIGNS.search(prose.written):
            yield CheckNote(prose.place, f"This reads '{signs[0]}…'. Use {{x:+}}, or brackets")


def _rounding_notes(writer: Writer) -> Iterator[BankError]:
    """Where a fixed number of decimals leaves too little of a small number."""
    for field in (*writer.case.let.values(), *_written(writer.case)):
        slots = field.pieces if isinstance(field, Prose) else (Slot(field),)
        nodes = (n for slot in slots if isinstance(slot, Slot) for n in walk(slot.formula.tree))
        for node in nodes:
            if node.op != "call" or node.text not in ("round", "digits"):
                continue
            try:
                value, decimals = (evaluate(each, writer.scope) for each in node.args)
            except FormulaError:  # It is in a branch that does not apply.
                continue
            if not is_numeric(value) or not np.size(value):
                continue
            lost = np.abs(rounded(value, round(decimals)) - value).max()
            if lost > _MOST_LOST * np.abs(value).max() + 1e-11:
                yield CheckNote(field.place, f"{node.text}() leaves too few digits here")


def _shown_hidden(case: Case) -> Iterator[tuple[Place, str]]:
    """Where a text or figure shows a hidden value from which a given was made."""
    behind = set(names_used(tuple(case.given.values())))
    for name, formula in reversed(case.hidden.items()):
        if name in behind:
            behind |= formula.names
    for field in _written(case):
        for name in sorted(field.names & behind & case.hidden.keys()):
            yield field.place, name
