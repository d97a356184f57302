"""Drawing a template's numbers again and again, until they make a sound question."""

from collections import Counter
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass
from random import Random

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Case, Template
from srmtutor.bank.source import BankError, Place
from srmtutor.budget import BudgetError, budget
from srmtutor.formula.parse import FormulaError
from srmtutor.formula.values import described
from srmtutor.model.problem import LETTERS, Choice, Mistake
from srmtutor.model.recipe import Recipe
from srmtutor.problems.numbered import Pattern, draw_pattern
from srmtutor.problems.numbers.cases import start_draw
from srmtutor.problems.numbers.choice_forms import with_undetermined
from srmtutor.problems.numbers.choices import (
    TOO_FEW_WRONG,
    build_choices,
    gives_a_part_away,
    has_room,
)
from srmtutor.problems.numbers.judging import (
    NO_FIT,
    Judged,
    fitting_statements,
    is_true,
    statement_choices,
    truths_of,
)
from srmtutor.problems.numbers.key import (
    KeyedPart,
    check_exact_parts,
    check_tolerances,
    declared_mistakes,
    keyed_parts,
)
from srmtutor.problems.numbers.own import OwnNumbers
from srmtutor.problems.numbers.trial import Redraw, compute, sample_values
from srmtutor.problems.writeup.prose import Writer
from srmtutor.stats.tables import printed_only

MOST_TRIES = 400
# Only hidden values, such as those behind the options, can then differ between tries.
_TRIES_WITH_EVERY_GIVEN_SET = 5
_TRIES_FOR_THE_RANK = 12
TRIES_FOR_THE_PATTERN = 30
# A template whose tolerance is always wide must still give a question. `check` reports it.
_TRIES_FOR_THE_TOLERANCE = 30
# So must one with a part that never varies.
_TRIES_FOR_VARIED_PARTS = 30

Refusals = Counter[tuple[Place, str]]


@dataclass(frozen=True)
class Draw:
    """Numbers that passed every condition, and the refusals that came first."""

    writer: Writer
    parts: list[KeyedPart]
    mistakes: tuple[Mistake, ...]
    choices: tuple[Choice, ...]
    key: int | None
    refusals: Refusals
    statements: tuple[Judged, ...] = ()
    undetermined: bool = False


def draw_numbers(bank: Bank, template: Template, recipe: Recipe) -> Draw:
    """Draw a case and its numbers, or say which condition refused the most tries."""
    rng, position = start_draw(template, recipe)
    case = template.cases[position]
    story = bank.stories[rng.integers(len(bank.stories))]
    own_numbers = dict(recipe.own_numbers)
    if unknown := own_numbers.keys() - case.given.keys():
        givens = ", ".join(case.given) or "none"
        raise TutorError(f"{template.id} has no given {min(unknown)!r}. Its givens are: {givens}.")
    dealer = Random(f"{template.id}:{recipe.seed}")
    rank = dealer.randrange(len(LETTERS))
    pattern = draw_pattern(case.shown, dealer) if case.statements else None
    # A learner's numbers need only be valid, but any that are left to draw are steered at first.
    if not own_numbers:
        rounds = [True]
    elif len(own_numbers) < len(case.given):
        rounds = [True, False]
    else:
        rounds = [False]
    tries = MOST_TRIES // len(rounds) if any(rounds) else _TRIES_WITH_EVERY_GIVEN_SET
    for steer in rounds:
        refusals: Refusals = Counter()
        try:
            with budget(), nullcontext() if own_numbers else printed_only():
                for _ in range(tries):
                    try:
                        scope = sample_values(case, story, own_numbers, rng, steer=steer)
                        writer = Writer(case, scope, own=bool(own_numbers))
                        _check_alsos(writer)
                        if pattern:
                            return _judged(template, writer, dealer, pattern, refusals, steer=steer)
                        return _answered(template, writer, dealer, rank, refusals, steer=steer)
                    except Redraw as refusal:
                        if refusal.reads and _follow_from(case, refusal.reads, own_numbers):
                            raise _own_refusal(refusal.place, str(refusal)) from None
                        refusals[refusal.place, str(refusal)] += 1
        except BudgetError as error:
            if not refusals:
                raise BankError(template.place, error) from error
    if own_numbers:
        raise _own_refusal(*_cause_to_blame(case, refusals))
    (place, cause), _ = refusals.most_common(1)[0]
    raise BankError(place, f"{template.id} found no numbers in {refusals.total()} tries: {cause}")


def _follow_from(case: Case, names: Iterable[str], own_numbers: OwnNumbers) -> bool:
    """Whether own numbers alone settle those values, so that another try cannot change them."""
    drawn = {*case.hidden, *case.given} - own_numbers.keys()
    for name, formula in (case.let | {step.name: step.formula for step in case.steps}).items():
        if not drawn.isdisjoint(formula.names):
            drawn.add(name)
    return bool(own_numbers) and drawn.isdisjoint(names)


def _cause_to_blame(case: Case, refusals: Refusals) -> tuple[Place, str]:
    """The commonest refusal, unless it is a `valid` rule that some try met on its way to another.

    Such a rule failed only through what was drawn, so the last rule that was reached speaks.
    """
    rules = [rule.condition.place for rule in case.valid]
    commonest_first = [refusal for refusal, _ in refusals.most_common()]
    if commonest_first[0][0] not in rules:
        return commonest_first[0]
    by_rules = [(place, cause) for place, cause in commonest_first if place in rules]
    return max(by_rules, key=lambda refusal: rules.index(refusal[0]))


def _own_refusal(place: Place, cause: str) -> TutorError:
    """The error for own numbers. Only a cause that is written for a learner is a whole sentence."""
    return TutorError(cause) if cause.endswith(".") else BankError(place, cause)


def _answered(
    template: Template,
    writer: Writer,
    dealer: Random,
    rank: int,
    refusals: Refusals,
    *,
    steer: bool,
) -> Draw:
    """Find the key, the mistakes and the choices for these numbers, or ask for other numbers."""
    try:
        parts = keyed_parts(writer)
    except (FormulaError, ArithmeticError) as error:
        raise Redraw(template.place, "The numbers are too extreme to work by hand") from error
    if steer:
        if refusals.total() < _TRIES_FOR_THE_RANK and not has_room(parts, rank):
            raise Redraw(parts[0].place, "The key cannot take its place among the choices")
        if refusals.total() < _TRIES_FOR_THE_TOLERANCE:
            check_tolerances(parts)
        check_exact_parts(parts, writer)
    mistakes = declared_mistakes(template.id, parts, writer, steer=steer)
    try:
        choices, key = build_choices(parts, mistakes, writer, dealer, rank)
    except Redraw:
        if steer:
            raise
        choices, key = (), None
    if steer and refusals.total() < _TRIES_FOR_VARIED_PARTS and gives_a_part_away(choices):
        raise Redraw(parts[0].place, "Every choice has the same value for one part")
    rule = writer.case.undetermined
    if rule is None:
        return Draw(writer, parts, mistakes, choices, key, refusals)
    if key is None:
        raise Redraw(template.place, TOO_FEW_WRONG)
    undetermined = is_true(rule.condition, writer.scope)
    tempting = Mistake(f"{template.id}/undetermined/1", writer.prose(rule.say))
    choices, key = with_undetermined(choices, key, tempting if undetermined else None, dealer)
    return Draw(writer, parts, mistakes, choices, key, refusals, undetermined=undetermined)


def _judged(
    template: Template,
    writer: Writer,
    dealer: Random,
    pattern: Pattern,
    refusals: Refusals,
    *,
    steer: bool,
) -> Draw:
    """Pick statements that fit the pattern. After too many draws with none, any will do."""
    truths = truths_of(writer, steer=steer)
    statements = fitting_statements(writer, truths, pattern, dealer)
    if not statements and steer and refusals[template.place, NO_FIT] < TRIES_FOR_THE_PATTERN:
        raise Redraw(template.place, NO_FIT)
    while not statements:
        pattern = draw_pattern(pattern.count, dealer)
        statements = fitting_statements(writer, truths, pattern, dealer)
    choices = statement_choices(template.id, statements, pattern)
    return Draw(writer, [], (), choices, pattern.key, refusals, statements)


def _check_alsos(writer: Writer) -> None:
    """Refuse an `also` of another shape than its step. `srmtutor check` compares their values."""
    for step in writer.case.steps:
        for also in step.also:
            one, other = map(described, (writer.scope[step.name], compute(also, writer.scope)))
            if one != other:
                raise BankError(also.place, f"This 'also' gives {other}, but its step {one}")
