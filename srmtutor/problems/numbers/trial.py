"""One set of a template's numbers, with its conditions tested and its steps worked."""

from collections.abc import Mapping

import numpy as np

from srmtutor import TutorError
from srmtutor.bank.fields import Formula, Prose
from srmtutor.bank.givens import Given
from srmtutor.bank.schema import Case
from srmtutor.bank.source import BankError, Place
from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.values import Scope, Value, all_true, as_value, is_numeric, is_whole
from srmtutor.problems.writeup.prose import Writer
from srmtutor.rounding import hand_decimals, rounded

OwnNumbers = Mapping[str, tuple[float, ...]]

LONGEST_LIST = 50
SMALLEST_NUMBER, LARGEST_NUMBER = 1e-8, 1e12


class Redraw(TutorError):  # noqa: N818
    """These numbers will not do, though others may."""

    def __init__(self, place: Place, cause: object) -> None:
        super().__init__(str(cause))
        self.place = place


def compute(formula: Formula, scope: Scope, rng: np.random.Generator | None = None) -> Value:
    try:
        return evaluate(formula.tree, scope, rng)
    except FormulaError as error:
        raise Redraw(formula.place, error) from error


def sample_values(
    case: Case, story: Scope, own_numbers: OwnNumbers, rng: np.random.Generator, *, steer: bool
) -> dict[str, Value]:
    """Every value of one draw. A condition is tested as soon as its names are known."""
    steps = {step.name: step.formula for step in case.steps}
    formulas = case.hidden | case.given | case.let | steps
    scope = {name: words for name, words in story.items() if name not in formulas}
    waiting: dict[Formula, Prose | None] = {rule.condition: rule.say for rule in case.valid}
    waiting |= dict.fromkeys(case.require if steer else ())
    unknown = set(formulas)
    for name, formula in formulas.items():
        if name in own_numbers:
            scope[name] = _set_value(name, own_numbers[name], formula, scope, rng)
        else:
            scope[name] = compute(
                formula, scope, None if name in steps or name in case.let else rng
            )
        if isinstance(formula, Given) and not formula.limits.allow(scope[name]):
            refusal = formula.refusal(name, scope[name])
            raise TutorError(refusal) if name in own_numbers else Redraw(formula.place, refusal)
        unknown.remove(name)
        ready = [condition for condition in waiting if condition.names.isdisjoint(unknown)]
        for condition in ready:
            say = waiting.pop(condition)
            if not _holds(condition, scope):
                can_say = say is not None and say.names.isdisjoint(unknown)
                cause = Writer(case, scope).prose(say) if can_say else "This condition fails"
                raise Redraw(condition.place, cause)
    for name in own_numbers:
        # numpy would quietly repeat the one number along the longer lists.
        if np.shape(scope[name]) == (1,) and any(np.size(scope[each]) > 1 for each in case.given):
            raise Redraw(formulas[name].place, f"{name} takes a list, not one number")
    return scope


def rework(case: Case, scope: Scope, changes: Scope) -> dict[str, Value]:
    """The values when some steps have other values, carried through the later steps."""
    values, changed = {**scope, **changes}, set(changes)
    for later in case.steps:
        if later.name not in changes and not later.formula.names.isdisjoint(changed):
            values[later.name] = compute(later.formula, values)
            changed.add(later.name)
    return values


def worked_by_hand(case: Case, scope: Scope) -> dict[str, Value]:
    """The values when each step is written down to four figures before the next one uses it."""
    values, changed = dict(scope), set[str]()
    for step in case.steps:
        if not step.formula.names.isdisjoint(changed):
            values[step.name] = compute(step.formula, values)
            changed.add(step.name)
        if is_numeric(value := values[step.name]) and not is_whole(value):
            values[step.name] = rounded(value, hand_decimals(value))
            changed.add(step.name)
    return values


def _holds(condition: Formula, scope: Scope) -> bool:
    result = np.asarray(compute(condition, scope))
    if result.dtype.kind != "b":
        raise BankError(condition.place, "A condition must be true or false")
    return all_true(result)


def _set_value(
    name: str, numbers: tuple[float, ...], formula: Formula, scope: Scope, rng: np.random.Generator
) -> Value:
    """A learner's numbers, in the shape that the template draws."""
    if len(numbers) > LONGEST_LIST:
        raise TutorError(f"{name}: a list may have at most {LONGEST_LIST} numbers.")
    if not all(SMALLEST_NUMBER <= abs(each) <= LARGEST_NUMBER for each in numbers if each):
        raise TutorError(
            f"{name}: a number may be at most {LARGEST_NUMBER:g} in size and, "
            f"unless it is 0, at least {SMALLEST_NUMBER:g}."
        )
    try:
        drawn = evaluate(formula.tree, scope, rng)
    except FormulaError:
        drawn = as_value(numbers[0] if len(numbers) == 1 else numbers)
    if not is_numeric(drawn) or np.ndim(drawn) > 1:
        raise TutorError(f"{name} is not a number or a list of numbers, so it cannot be set.")
    if np.ndim(drawn) == 0 and len(numbers) != 1:
        raise TutorError(f"{name} takes one number. Commas separate the items of a list.")
    value = as_value(numbers if np.ndim(drawn) else numbers[0])
    if (
        formula.tree.text in ("integer", "whole", "choice")
        and is_whole(drawn)
        and not is_whole(value)
    ):
        counted = formula.tree.text != "choice" or is_whole(
            evaluate(formula.tree.args[0], scope, rng)
        )
        if counted:
            raise TutorError(f"{name} must be a whole number.")
    return value
