"""The formula sheet, built from the steps that have a `sheet` title."""

from collections.abc import Iterator

from srmtutor.bank.schema import Skill, StepSpec
from srmtutor.bank.source import BankError, bounded
from srmtutor.budget import LAYOUT_WORK, spend
from srmtutor.formula.tree import Node, walk
from srmtutor.model.blocks import Block, Equation, Math, Text
from srmtutor.model.notation import equation_of, in_symbols
from srmtutor.model.sheet import SheetFormula
from srmtutor.problems.writeup.math import math_block
from srmtutor.problems.writeup.prose import Writer


def sheet_formulas(skill: Skill) -> list[SheetFormula]:
    """A skill's formulas for the sheet, one for each title.

    A title may use a case's words, and so differ from case to case.
    """
    with bounded(skill.place):
        return _formulas(skill)


def _formulas(skill: Skill) -> list[SheetFormula]:
    formulas: dict[str, SheetFormula] = {}
    for template in skill.templates:
        for number, case in enumerate(template.cases, 1):
            writer = Writer(case, {})
            for step in case.steps:
                if step.sheet and (title := writer.prose(step.sheet)) and title not in formulas:
                    name = f"{template.id}/{step.name}/{number}"
                    formulas[title] = SheetFormula(
                        name, skill.id, title, tuple(_blocks(step, writer))
                    )
    return list(formulas.values())


def _blocks(step: StepSpec, writer: Writer) -> Iterator[Block]:
    yield _equation(step, writer)
    if step.where:
        yield Text("where")
        yield from (
            _equation(each, writer) for each in writer.case.steps if each.name in step.where
        )


def _equation(step: StepSpec, writer: Writer) -> Equation | Math:
    if step.notation:
        return math_block(step.notation, writer)
    spend(LAYOUT_WORK * sum(1 for each in (step.formula, *step.also) for _ in walk(each.tree)))
    sides = [in_symbols(each.tree, writer.symbol) for each in (step.formula, *step.also)]
    if sides[0] is None:
        raise BankError(step.formula.place, "A formula on the sheet must be plain math")
    return equation_of(Node("name", writer.symbol(step.name)), *sides)
