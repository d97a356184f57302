"""One set of a template's numbers, with its conditions tested and its steps worked."""

from collections.abc import Collection

import numpy as np

from srmtutor import TutorError
from srmtutor.bank.fields import Formula, Prose
from srmtutor.bank.givens import Given
from srmtutor.bank.schema import Case
from srmtutor.bank.source import BankError, Place
from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.values import Scope, Value, all_true, is_numeric, is_whole
from srmtutor.problems.numbers.own import OwnNumbers, own_value
from srmtutor.problems.writeup.prose import Writer
from srmtutor.rounding import hand_decimals, rounded


class Redraw(TutorError):  # noqa: N818
    """These numbers will not do, though others may.

    If a `valid` rule refused them, `reads` has the names that it reads.
    """

    def __init__(self, place: Place, cause: object, reads: Collection[str] = ()) -> None:
        super().__init__(str(cause))
        self.place = place
        self.reads = reads


def compute(formula: Formula, scope: Scope, rng: np.random.Generator | None = None) -> Value:
    """Evaluate a formula, and ask for other numbers if it has no value for these."""
    try:
        return evaluate(formula.tree, scope, rng)
    except FormulaError as error:
        raise Redraw(formula.place, error) from error


def sample_values(
    case: Case, story: Scope, own_numbers: OwnNumbers, rng: np.random.Generator, *, steer: bool
) -> dict[str, Value]:
    """Work out every value of one draw. A condition is tested as soon as its names are known.

    Own numbers are first tested once all of them are in.
    """
    steps = {step.name: step.formula for step in case.steps}
    formulas = case.hidden | case.given | case.let | steps
    scope = {name: words for name, words in story.items() if name not in formulas}
    conditions = _Conditions(case, steer=steer, own=bool(own_numbers))
    unknown = set(formulas)
    for name, formula in formulas.items():
        try:
            if name in own_numbers:
                scope[name] = own_value(name, own_numbers[name], case.given[name], scope, rng)
            else:
                random = None if name in steps or name in case.let else rng
                scope[name] = compute(formula, scope, random)
        except Redraw as error:
            raise conditions.refusal or error from None
        if isinstance(formula, Given) and not formula.limits.allow(scope[name]):
            raise Redraw(formula.place, formula.refusal(name, scope[name]))
        unknown.remove(name)
        if unknown.isdisjoint(own_numbers):
            conditions.test(scope, unknown)
    for name in own_numbers:
        # numpy would quietly repeat the one number along the longer lists.
        if np.shape(scope[name]) == (1,) and any(np.size(scope[each]) > 1 for each in case.given):
            raise TutorError(f"{name} takes a list, not one number.")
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


class _Conditions:
    """The conditions that a draw has still to meet, in the order written.

    Own numbers are refused by the first rule that they break, so a `refusal` waits until the
    rules before it can be tested. A rule that cannot be worked out on them is broken.
    """

    def __init__(self, case: Case, *, steer: bool, own: bool) -> None:
        self._case = case
        self._own = own
        self._waiting: list[tuple[Formula, Prose | None]] = [
            *((rule.condition, rule.say) for rule in case.valid),
            *((condition, None) for condition in (case.require if steer else ())),
        ]
        self.refusal: Redraw | None = None

    def test(self, scope: Scope, unknown: set[str]) -> None:
        """Test each condition whose names are now known, and raise if the numbers are refused."""
        untested = []
        for condition, say in self._waiting:
            if not condition.names.isdisjoint(unknown):
                untested.append((condition, say))
            elif not self._holds(condition, scope):
                self.refusal = Redraw(condition.place, "This condition fails")
                if say is not None and say.names.isdisjoint(unknown):
                    cause = Writer(self._case, scope, own=self._own).prose(say)
                    self.refusal = Redraw(condition.place, cause, condition.names)
                break
        self._waiting = untested
        if self.refusal and not (self._own and untested):
            raise self.refusal

    def _holds(self, condition: Formula, scope: Scope) -> bool:
        try:
            result = np.asarray(compute(condition, scope))
        except Redraw:
            if self._own:
                return False
            raise
        if result.dtype.kind != "b":
            raise BankError(condition.place, "A condition must be true or false")
        return all_true(result)
