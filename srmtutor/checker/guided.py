"""Grading one step of a problem, with the learner's own earlier wrong steps followed through."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from msgspec.structs import replace

from srmtutor.checker.allowances import GENEROUS, LARGEST_ROUNDING, RELATIVE_ROUNDING
from srmtutor.checker.grading import grade_working, key_of_parts, with_diagnosis
from srmtutor.checker.tolerance import rounding_error
from srmtutor.checker.working import Working, WrongSteps, worked_values
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.tree import names_in
from srmtutor.formula.values import Scope, Value, is_numeric, is_whole
from srmtutor.model.problem import Part, Problem, Step
from srmtutor.model.verdict import Verdict
from srmtutor.rounding import hand_decimals

_MOST_STEPS_FOLLOWED = 5
_FROM_YOUR_VALUES = "Your earlier slip alone does not explain yours."


def step_parts(problem: Problem, step: Step) -> tuple[Part, ...]:
    """List the parts that ask for a step: one, or one for each item of a vector."""
    return _parts(problem, step, worked_values(problem, {}))


def grade_step(
    problem: Problem,
    step: Step,
    text: str,
    wrong_steps: WrongSteps,
    *,
    last_try: bool = False,
    ans: float | None = None,
) -> Verdict:
    """Grade one step. It is also correct if it follows from an earlier one that was wrong."""
    scope = worked_values(problem, {})
    working = Working(problem, _parts(problem, step, scope), step)
    verdict = grade_working(working, text, last_try=last_try, ans=ans, search=False)
    if verdict.outcome in ("correct", "unreadable"):
        return verdict
    key = key_of_parts(working.parts)
    followed = list(_followed_through(problem, step, wrong_steps, scope[step.name]))
    for each in followed:
        other = grade_working(each, text, last_try=True, ans=ans, search=False)
        if other.outcome == "correct":
            return Verdict("correct", f"Right, given your earlier slip. {key}", verdict.read)
        if other.mistake and not verdict.mistake:
            verdict = replace(other, message=with_diagnosis(key, other.mistake, other.slips))
    searched = grade_working(working, text, last_try=last_try, ans=ans)
    if searched.mistake or (searched.slips and not verdict.mistake):
        return searched
    if verdict.outcome == "incorrect" and followed and not verdict.mistake:
        other = grade_working(followed[0], text, last_try=True, ans=ans)
        if other.slips:
            return replace(other, message=f"{key} {_FROM_YOUR_VALUES} {other.diagnosis}")
    return verdict


def _followed_through(
    problem: Problem, step: Step, wrong_steps: WrongSteps, right: Value
) -> Iterator[Working]:
    """Yield the step as each mix of wrong steps would make it, starting with them all.

    A learner may take up the correction of any one step and not of another.
    """
    recent = list(wrong_steps)[-_MOST_STEPS_FOLLOWED:]
    for size in range(len(recent), 0, -1):
        for names in combinations(recent, size):
            kept = {name: wrong_steps[name] for name in names}
            try:
                own = worked_values(problem, kept, up_to=step.name)
                value = own[step.name]
                if np.shape(value) == np.shape(right) and not np.array_equal(value, right):
                    yield Working(problem, _parts(problem, step, own, fixed=kept), step, kept)
            except FormulaError:
                continue  # They lead to no number at all, such as the root of a negative.


def _parts(
    problem: Problem, step: Step, scope: Scope, fixed: WrongSteps | None = None
) -> tuple[Part, ...]:
    """Make the parts for a step's value in `scope`. The steps in `fixed` are taken as exact."""
    value = scope[step.name]
    final = next((part for part in problem.parts if part.name == step.name), None)
    if final and not fixed:
        return (final,)
    working_decimals = None if _is_count(step, scope) else hand_decimals(value)
    decimals = final.decimals if final else working_decimals
    route = {
        each.name: (each.formula, *each.also)
        for each in problem.steps
        if each.name in scope and each.name not in (fixed or {})
    }
    error = rounding_error(route, scope, [step.name], GENEROUS)[step.name]
    last_rounding = np.minimum(RELATIVE_ROUNDING * np.abs(value), LARGEST_ROUNDING)
    tolerance = error + (0.0 if decimals is None else 10.0**-decimals + last_rounding)
    labels = [f"{step.symbol}[{item}]" for item in step.labels or range(1, np.size(value) + 1)]
    percent, fractional = (final.percent, final.fractional) if final else (False, False)
    return tuple(
        Part(step.name, label, float(key), decimals, float(slack), percent, fractional=fractional)
        for label, key, slack in zip(
            labels if np.ndim(value) else [step.symbol],
            np.ravel(value),
            np.broadcast_to(tolerance, np.shape(value)).flat,
            strict=True,
        )
    )


def _is_count(step: Step, scope: Scope) -> bool:
    """Whether a step is whole by its nature.

    Asking for a whole number where it is so by luck would mislead.
    """
    read = (scope.get(name) for name in names_in(step.formula))
    fractions = any(is_numeric(each) and not is_whole(each) for each in read)
    by_luck = step.formula.op == "/" or (step.formula.op in ("+", "-", "*") and fractions)
    return is_whole(scope[step.name]) and not by_luck
