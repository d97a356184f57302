"""The rules for every problem, checked on a template's text and over many of its draws."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt

import numpy as np

from srmtutor.bank.catalog import Bank
from srmtutor.bank.schema import Case, Template, names_used
from srmtutor.bank.source import BankError, Place
from srmtutor.checker.grading import grade
from srmtutor.checker.parts import write_answer
from srmtutor.formula.values import is_numeric
from srmtutor.model.problem import LETTERS, Problem
from srmtutor.model.recipe import Recipe
from srmtutor.problems.numbers.judging import NO_FIT
from srmtutor.problems.numbers.key import mistake_id
from srmtutor.problems.numbers.redrawing import TRIES_FOR_THE_PATTERN, Draw, draw_numbers
from srmtutor.problems.templates import template_problem
from srmtutor.problems.writeup.prose import MOST_GIVEN_DECIMALS
from srmtutor.render.pages import choice_blocks, solution_blocks
from srmtutor.render.terminal.text import WIDTH, block_lines
from srmtutor.rounding import exact_decimals

# With this many refusals a draw, the bound on tries is met about once in ten billion draws.
MOST_REFUSALS = 15
# Any wider, and wrong working would often be marked right.
WIDEST_TOLERANCE = 0.05
_DRAWS_FOR_SHARES = 30
_DRAWS_FOR_A_CASE = 8
_DRAWS_RENDERED = 8


def template_faults(bank: Bank, template: Template, draws: int) -> Iterator[BankError]:
    """Each fault once, with the first seed that shows it."""
    told: set[tuple[Place, str]] = set()
    for place, cause, seed in _faults(bank, template, draws):
        if (place, cause) not in told:
            told.add((place, cause))
            code = template.id if seed is None else f"{template.id}:{seed}"
            yield BankError(place, f"{cause} ({code})")


def _faults(bank: Bank, template: Template, draws: int) -> Iterator[tuple[Place, str, int | None]]:
    for case in template.cases:
        yield from ((place, cause, None) for place, cause in _unseen_givens(case))
    problems: list[Problem] = []
    refusals: Counter[tuple[Place, str]] = Counter()
    unfitted = 0
    for seed in range(draws):
        recipe = Recipe(seed, template.id)
        try:
            draw = draw_numbers(bank, template, recipe)
            problem = template_problem(bank, template, recipe, draw)
            found = [*_value_faults(draw), *((template.place, c) for c in _grading_faults(problem))]
        except BankError as fault:
            yield fault.place, fault.cause, seed
            return
        if seed < _DRAWS_RENDERED and _overflows(problem):
            found.append((template.place, f"Something is wider than {WIDTH} columns"))
        yield from ((place, cause, seed) for place, cause in found)
        if draw.refusals[template.place, NO_FIT] >= TRIES_FOR_THE_PATTERN:
            unfitted += 1
        problems.append(problem)
        refusals += draw.refusals
    if refusals.total() > MOST_REFUSALS * max(draws, _DRAWS_FOR_SHARES):
        (place, cause), _ = refusals.most_common(1)[0]
        yield place, f"Over {MOST_REFUSALS} draws are refused for each one kept: {cause}", None
    if unfitted > max(draws, _DRAWS_FOR_SHARES) / 20:
        yield template.place, f"{NO_FIT}. Add statements, or an 'opposite' to some", None
    if draws >= _DRAWS_FOR_SHARES:
        yield from ((place, cause, None) for place, cause in _share_faults(template, problems))
        yield from ((template.place, cause, None) for cause in _loose_answers(problems))


def _unseen_givens(case: Case) -> Iterator[tuple[Place, str]]:
    """The givens that the steps use but the question does not show."""
    shown = set(
        names_used((case.question, tuple((p.options, p.options_from) for p in case.answer)))
    )
    used = set(names_used(tuple(step.formula for step in case.steps)))
    shown |= names_used(tuple((each.say, each.opposite) for each in case.statements))
    used |= names_used(tuple(each.true_if for each in case.statements))
    for name, formula in reversed(case.let.items()):
        if name in shown:
            shown |= formula.names
        elif name in used:
            used |= formula.names
    for name in sorted(used.intersection(case.given) - shown):
        yield case.given[name].place, f"The steps use '{name}', but the question does not show it"


def _value_faults(draw: Draw) -> Iterator[tuple[Place, str]]:
    writer = draw.writer
    case = writer.case
    used = names_used(tuple(step.formula for step in case.steps))
    for name, formula in (case.given | case.let).items():
        value = writer.scope[name]
        if name in used and is_numeric(value) and exact_decimals(value) > MOST_GIVEN_DECIMALS:
            yield formula.place, f"The steps use '{name}', so round it to the digits to be shown"
    for step in case.steps:
        for also in step.also:
            value, other = writer.scope[step.name], writer.value(also)
            comparable = (
                is_numeric(value) and is_numeric(other) and np.shape(value) == np.shape(other)
            )
            if not (comparable and np.allclose(other, value, rtol=1e-8, atol=1e-10)):
                yield also.place, "This 'also' does not equal its step's formula"


def _grading_faults(problem: Problem) -> Iterator[str]:
    """Report a key that is not graded correct when typed as it is shown."""
    if not problem.parts:
        return
    key = write_answer(problem.parts, [part.key for part in problem.parts])
    if grade(problem, key).outcome != "correct":
        yield "The key, typed as it is shown, is not graded correct"


def _loose_answers(problems: Sequence[Problem]) -> Iterator[str]:
    """The parts for which rounding by hand, in most draws, swamps the key."""
    loose = Counter(
        part.name
        for problem in problems
        for part in problem.parts
        if part.decimals is not None
        and part.tolerance - 10.0**-part.decimals > WIDEST_TOLERANCE * abs(part.key)
    )
    for name, times in loose.items():
        if times > len(problems) / 2:
            yield (
                f"The tolerance of '{name}' is typically over {WIDEST_TOLERANCE:.0%} of its key, "
                "so wrong answers would be marked right. Avoid small differences of large numbers"
            )


def _overflows(problem: Problem) -> bool:
    blocks = (*problem.question, *choice_blocks(problem), *solution_blocks(problem))
    return max(map(len, block_lines(blocks)), default=0) > WIDTH


def _idle_mistakes(template: Template, problems: Sequence[Problem]) -> Iterator[Place]:
    """Find the first case's mistakes that none of these problems names."""
    steps = template.cases[0].steps
    named = {each.id for problem in problems for each in problem.mistakes}
    named |= {each.mistake.id for problem in problems for each in problem.choices if each.mistake}
    said = " ".join(each.say for problem in problems for each in problem.mistakes)
    steps_drawn = (step for problem in problems for step in problem.steps)
    merged = {each.id for step in steps_drawn for each in step.mistakes if each.say in said}
    for step in steps:
        for position, mistake in enumerate(step.mistakes):
            if mistake_id(template.id, step, position) not in named | merged:
                yield mistake.formula.place


def _share_faults(template: Template, problems: Sequence[Problem]) -> Iterator[tuple[Place, str]]:
    """Find the faults that show only over many draws."""
    if len(problems) >= _DRAWS_FOR_A_CASE * len(template.cases):
        for place in _idle_mistakes(template, problems):
            yield place, "This mistake never leads to a wrong answer"
    expected = float(np.mean([1 / len(problem.choices) for problem in problems]))
    key, times = Counter(problem.key for problem in problems).most_common(1)[0]
    chance = 3.5 * sqrt(expected * (1 - expected) / len(problems))
    if key is not None and times / len(problems) > expected + 0.08 + chance:
        yield template.place, f"The key is {LETTERS[key]} in {times} of {len(problems)} draws"
