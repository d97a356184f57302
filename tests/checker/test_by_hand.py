"""An honest hand calculation is never marked wrong, and a declared mistake is always named."""

import os

import numpy as np
import pytest

from srmtutor.checker.grading import grade, grade_choice
from srmtutor.checker.guided import step_parts
from srmtutor.model.recipe import Recipe
from srmtutor.problems.numbers.redrawing import draw_numbers
from srmtutor.problems.templates import template_problem
from srmtutor.study.practice.walkthrough import Walkthrough
from tests.drawn import BANK
from tests.hand_solver import four_figures, hands, typed
from tests.skills import bank_with, drawn, write_skill

SEEDS = int(os.environ.get("SRMTUTOR_TEST_SEEDS", "3"))


def with_boxes(template, seed):
    recipe = Recipe(seed, template.id)
    draw = draw_numbers(BANK, template, recipe)
    return template_problem(BANK, template, recipe, draw), draw.parts


def verdict_on(problem, boxes, hand, mistaken=None):
    """What the solver answers and its verdict, which is None if it picks an option not shown."""
    results = {}
    for step, value in hand.solve(problem, mistaken):
        results[step.name] = value
        if all(box.part.name in results for box in boxes):
            break
    values = [results[box.part.name] for box in boxes]
    if problem.parts:
        text = typed(problem.parts, values)
        return text, grade(problem, text, letters=False)
    (box,), (value,) = boxes, values
    picked = box.options[
        box.part.options.index(value) if isinstance(value, str) else round(value) - 1
    ]
    shown = [choice.content for choice in problem.choices]
    return value, grade_choice(problem, shown.index(picked)) if picked in shown else None


def honest_faults(problem, boxes):
    if not problem.parts and not any(box.options for box in boxes):
        return  # Statements, and numbers beside "cannot be determined", have no value to type.
    for hand in hands(problem.recipe.seed):
        text, verdict = verdict_on(problem, boxes, hand)
        if not verdict or verdict.outcome != "correct":
            yield f"{problem.code}, rounding {hand.habit}: {text}: {verdict and verdict.message}"


def mistake_faults(problem, boxes):
    formulas_by_id = {mistaken.id: mistaken for step in problem.steps for mistaken in step.mistakes}
    solvers = hands(problem.recipe.seed)
    for turn, mistake in enumerate(problem.mistakes, problem.recipe.seed):
        mistaken = formulas_by_id[mistake.id]
        text, verdict = verdict_on(problem, boxes, solvers[turn % len(solvers)], mistaken)
        if verdict and not (
            verdict.outcome == "incorrect"
            and verdict.mistake
            and mistaken.say in verdict.mistake.say
        ):
            yield f"{problem.code}, {mistaken.id} gives {mistake.answer}: {text}: {verdict.message}"


def guided_faults(problem, _boxes):
    solvers = hands(problem.recipe.seed)
    walkthrough = Walkthrough(problem)
    for step, value in solvers[problem.recipe.seed % len(solvers)].solve(problem):
        if walkthrough.step is None:
            break
        if step is walkthrough.step:
            text = typed(step_parts(problem, step), np.ravel(value))
            verdict = walkthrough.submit(step, text, None)
            if verdict.outcome != "correct":
                yield f"{problem.code}, step {step.name}: {text}: {verdict.message}"
                return
    answer = walkthrough.answer
    if walkthrough.step or (answer and grade(problem, answer, last_try=True).outcome != "correct"):
        yield f"{problem.code} ends with {answer}"


@pytest.fixture(scope="module", params=list(BANK.entries))
def problems(request):
    templates = BANK.skill(request.param).templates
    return [with_boxes(template, seed) for template in templates for seed in range(SEEDS)]


def test_an_honest_hand_calculation_is_correct(problems):
    assert [fault for each in problems for fault in honest_faults(*each)] == []


def test_each_mistake_made_by_hand_is_named(problems):
    assert [fault for each in problems for fault in mistake_faults(*each)] == []


def test_guided_mode_accepts_every_step_worked_by_hand(problems):
    assert [fault for each in problems for fault in guided_faults(*each)] == []


@pytest.mark.parametrize(
    ("value", "kept"),
    [(0.000123456, 0.0001235), (-1.23456, -1.235), (123.456, 123.46), (12345.678, 12345.68)],
)
def test_the_solver_keeps_four_figures_and_two_decimals(value, kept):
    assert four_figures(value) == kept


@pytest.mark.parametrize(
    ("formula", "a", "b", "working", "too_far"),
    [
        ("a*100/b", 8, 7, "8*14.29", "114.4"),
        ("a + b/1000 - 89.5", 90, 4, "90.00 - 89.5", "0.49"),
        ("1000*normal_table(a/b)", 11146, 10000, "868.6", "870"),
    ],
    ids=["product", "sum", "next row of the table"],
)
def test_the_tolerance_covers_another_route_and_little_more(
    tmp_path, formula, a, b, working, too_far
):
    bank = bank_with(write_skill(tmp_path, "formula: a/b", f"formula: {formula}"))
    problem = drawn(bank, "own-ratio", a=a, b=b)
    assert grade(problem, working).outcome == "correct"
    assert grade(problem, too_far).outcome != "correct"


def test_a_long_given_may_be_rounded_when_a_step_copies_it(tmp_path):
    copy = "      - {name: entry, say: Copy., formula: 'max(1.2345, 1)'}\n      - name: ratio"
    bank = bank_with(write_skill(tmp_path, "      - name: ratio", copy, "a/b", "a*b*entry"))
    problem = drawn(bank, "own-ratio", a=10, b=10)
    assert [grade(problem, text).outcome for text in ("123.5", "123.6")] == ["correct", "imprecise"]


def test_mistakes_that_rounding_could_confuse_are_named_together(tmp_path):
    second = "Upside down.\n          - {formula: b/a + 0.0002, say: And a bit.}"
    problem = drawn(bank_with(write_skill(tmp_path, "Upside down.", second)), "own-ratio", a=8, b=4)
    assert grade(problem, "0.5").mistake.say == "Upside down. Or else: And a bit."


def test_a_mistake_is_named_despite_its_own_rounding_but_not_from_afar(tmp_path):
    bank = bank_with(write_skill(tmp_path, "formula: b/a", "formula: a/7*b/100"))
    problem = drawn(bank, "own-ratio", a=900, b=10)
    assert grade(problem, "12.86").mistake.say == "Upside down."
    assert grade(problem, "12.880").mistake is None
