"""Grading one step of a problem, with the learner's own earlier slips followed through."""

from collections.abc import Iterator, Mapping
from itertools import combinations

import numpy as np
from msgspec.structs import replace

from srmtutor.checker.grading import grade_parts
from srmtutor.checker.tolerance import LARGEST_SLIP, RELATIVE_SLIP, rounding_error
from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.tree import names_in
from srmtutor.formula.values import Scope, Value, as_value, is_numeric, is_whole
from srmtutor.model.problem import Mistake, Part, Problem, Step
from srmtutor.model.verdict import Verdict
from srmtutor.rounding import hand_decimals

_MOST_SLIPS_FOLLOWED = 5

# What the learner gave for each step that was marked incorrect: the verdict's `read`.
Slipped = Mapping[str, tuple[float, ...]]


def step_parts(problem: Problem, step: Step) -> tuple[Part, ...]:
    """The boxes that ask for a step: one, or one for each item of a vector."""
    return _parts(problem, step, _scope(problem, {}))


def grade_step(
    problem: Problem,
    step: Step,
    text: str,
    slipped: Slipped,
    *,
    last_try: bool = False,
    ans: float | None = None,
) -> Verdict:
    """A step is also correct if it follows from an earlier one that was wrong, and says so."""
    scope = _scope(problem, {})
    true_parts = _parts(problem, step, scope)
    verdict = grade_parts(true_parts, _mistakes(step, scope), text, last_try=last_try, ans=ans)
    if verdict.outcome in ("correct", "unreadable"):
        return verdict
    key = grade_parts(true_parts, (), text, last_try=True, ans=ans).message
    for parts, mistakes in _followed_through(problem, step, slipped, scope[step.name]):
        followed = grade_parts(parts, mistakes, text, last_try=True, ans=ans)
        if followed.outcome == "correct":
            return Verdict("correct", f"Right, given your earlier slip. {key}", verdict.read)
        if followed.mistake and not verdict.mistake:
            verdict = replace(followed, message=f"{key} {followed.mistake.say}")
    return verdict


def _followed_through(
    problem: Problem, step: Step, slipped: Slipped, right: Value
) -> Iterator[tuple[tuple[Part, ...], list[Mistake]]]:
    """The step as each mix of slips would make it: a learner may take up any one's correction."""
    recent = list(slipped)[-_MOST_SLIPS_FOLLOWED:]
    for size in range(len(recent), 0, -1):
        for names in combinations(recent, size):
            kept = {name: slipped[name] for name in names}
            try:
                own = _scope(problem, kept, up_to=step.name)
                value = own[step.name]
                if np.shape(value) == np.shape(right) and not np.array_equal(value, right):
                    yield _parts(problem, step, own, fixed=kept), _mistakes(step, own)
            except FormulaError:
                continue  # The slip leads to no number at all, such as the root of a negative.


def _scope(problem: Problem, slipped: Slipped, up_to: str = "") -> dict[str, Value]:
    """Every value, as the learner's slips so far would make it."""
    scope = {name: as_value(value) for name, value in (problem.given | problem.derived).items()}
    for step in problem.steps:
        if step.name in slipped:
            scope[step.name] = np.reshape(slipped[step.name], np.shape(step.value))[()]
        else:
            scope[step.name] = evaluate(step.formula, scope)
        if step.name == up_to:
            break
    return scope


def _parts(
    problem: Problem, step: Step, scope: Scope, fixed: Slipped | None = None
) -> tuple[Part, ...]:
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
    error = rounding_error(route, scope, [step.name])[step.name]
    last_rounding = np.minimum(RELATIVE_SLIP * np.abs(value), LARGEST_SLIP)
    tolerance = error + (0.0 if decimals is None else 10.0**-decimals + last_rounding)
    labels = [f"{step.symbol}[{n}]" for n in range(1, np.size(value) + 1)]
    return tuple(
        Part(step.name, label, float(key), decimals, float(slack), bool(final and final.percent))
        for label, key, slack in zip(
            labels if np.ndim(value) else [step.symbol],
            np.ravel(value),
            np.broadcast_to(tolerance, np.shape(value)).flat,
            strict=True,
        )
    )


def _is_count(step: Step, scope: Scope) -> bool:
    """Whole by its nature. Asking for a whole number where it is so by luck would mislead."""
    read = (scope.get(name) for name in names_in(step.formula))
    fractions = any(is_numeric(each) and not is_whole(each) for each in read)
    by_luck = step.formula.op == "/" or (step.formula.op in ("+", "-", "*") and fractions)
    return is_whole(scope[step.name]) and not by_luck


def _mistakes(step: Step, scope: Scope) -> list[Mistake]:
    found = []
    for slip in step.mistakes:
        try:
            outcome = np.ravel(evaluate(slip.formula, scope)).astype(float)
        except (FormulaError, ValueError):
            continue
        if outcome.size == np.size(scope[step.name]):
            found.append(Mistake(slip.id, slip.say, tuple(outcome.tolist())))
    return found
