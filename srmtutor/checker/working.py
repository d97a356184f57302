"""The steps that lead to an answer, which can be worked again with other formulas."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from srmtutor.checker.allowances import STRICT
from srmtutor.checker.tolerance import rounding_error
from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.tree import Node, names_in
from srmtutor.formula.values import Scope, Value, as_value, is_numeric
from srmtutor.model.problem import Mistake, Part, Problem, Step

# Formulas to use in place of the steps' own, by the step's name.
Formulas = Mapping[str, Node]
# What the learner gave for each step that was marked incorrect: the verdict's `read`.
WrongSteps = Mapping[str, tuple[float, ...]]


def worked_values(problem: Problem, wrong_steps: WrongSteps, up_to: str = "") -> dict[str, Value]:
    """Compute the steps as far as `up_to`, with the learner's value for any in `wrong_steps`."""
    scope = {name: as_value(value) for name, value in (problem.given | problem.derived).items()}
    for step in problem.steps:
        if step.name in wrong_steps:
            scope[step.name] = np.reshape(wrong_steps[step.name], np.shape(step.value))[()]
        else:
            scope[step.name] = evaluate(step.formula, scope)
        if step.name == up_to:
            break
    return scope


@dataclass(frozen=True)
class Working:
    """What an answer is graded against: a whole problem, or the one guided `step` of it."""

    problem: Problem
    parts: Sequence[Part]
    step: Step | None = None
    wrong_steps: WrongSteps | None = None

    @cached_property
    def scope(self) -> Scope:
        """Every value up to the answer."""
        return worked_values(self.problem, self.wrong_steps or {}, self.steps[-1].name)

    @cached_property
    def steps(self) -> Sequence[Step]:
        """The steps in which this answer can have gone wrong, in order."""
        if self.step:
            return [self.step]
        needed = {part.name for part in self.parts}
        steps = []
        for step in reversed(self.problem.steps):
            if step.name in needed:
                steps.append(step)
                for formula in (step.formula, *step.also, *(m.formula for m in step.mistakes)):
                    needed |= names_in(formula)
        return steps[::-1]

    def mistakes(self) -> list[tuple[Mistake, Formulas]]:
        """List the declared mistakes that lead to an answer, each with the formula it changes."""
        declared = [(step, each) for step in self.steps for each in step.mistakes]
        if not self.step:
            formulas = {each.id: {step.name: each.formula} for step, each in declared}
            return [(each, formulas.get(each.id, {})) for each in self.problem.mistakes]
        found: list[tuple[Mistake, Formulas]] = []
        for step, each in declared:
            changed = {step.name: each.formula}
            if answer := self.answer_with(changed):
                found.append((Mistake(each.id, each.say, answer), changed))
        return found

    def values_with(self, formulas: Formulas, scope: Scope | None = None) -> Scope:
        """Work the steps with other formulas, and carry the change through the later ones."""
        values = dict(scope or self.scope)
        changed = set[str]()
        for step in self.steps:
            if step.name in formulas or not changed.isdisjoint(names_in(step.formula)):
                values[step.name] = evaluate(formulas.get(step.name, step.formula), values)
                changed.add(step.name)
        return values

    def answer_with(self, formulas: Formulas) -> tuple[float, ...] | None:
        """Find the answer that other formulas lead to, or None if they lead to none."""
        try:
            return self.answer_in(self.values_with(formulas))
        except FormulaError:
            return None

    def answer_in(self, values: Scope) -> tuple[float, ...] | None:
        """Read each part's number from these values, or None if they do not fit the parts."""
        numbers: list[float] = []
        for part in self.parts[:1] if self.step else self.parts:
            value = values[part.name]
            if isinstance(value, str) and value in part.options:
                numbers.append(part.options.index(value) + 1.0)
            elif isinstance(value, float):
                numbers.append(float(value))
            elif is_numeric(value):
                numbers += value.ravel().tolist()
        return tuple(numbers) if len(numbers) == len(self.parts) else None

    def rounding_with(self, formulas: Formulas) -> tuple[float, ...]:
        """Find how far rounding by hand can move each part, when worked with other formulas."""
        route = {
            step.name: [formulas.get(step.name, step.formula)]
            for step in self.problem.steps
            if step.name in self.scope and step.name not in (self.wrong_steps or {})
        }
        names = [part.name for part in self.parts if part.decimals is not None]
        try:
            errors = rounding_error(route, self.scope, names, STRICT)
            values = self.values_with(formulas)
        except (FormulaError, ArithmeticError):
            return (0.0,) * len(self.parts)
        # The result itself may have been written down to four figures, and copied from there.
        errors = {name: error + STRICT.one(values[name]) for name, error in errors.items()}
        if self.step:
            return tuple(np.resize(errors.get(self.step.name, 0.0), len(self.parts)).tolist())
        return tuple(float(errors.get(part.name, 0.0)) for part in self.parts)

    def symbol(self, name: str) -> str:
        """Give the symbol that the solution writes for a name."""
        symbols = (step.symbol for step in self.problem.steps if step.name == name)
        return next(symbols, self.problem.symbols.get(name, name))
