"""Spot checks of what no oracle sees: a mistake's sentence, a meaning, and which twin is true."""

import math
import re

import numpy as np
import pytest
import statsmodels.api as sm

from srmtutor.checker.grading import grade
from tests.drawn import BANK
from tests.skills import drawn


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("12*4/(2*sqrt(25))", "takes its square root"),
        ("12/(2*sqrt(25))", "left out the VIF"),
        ("12*sqrt(4)/(2*sqrt(26))", "goes with n - 1, not n"),
        ("(12*sqrt(4)/(2*sqrt(25)))^2", "variance of the coefficient"),
    ],
)
def test_a_mistake_is_named_for_the_work_that_its_sentence_describes(typed, words):
    problem = drawn(BANK, "standard-error-from-vif", n=26, s=12, sx=2, vif=4)
    assert words in grade(problem, typed).mistake.say


def test_a_mistake_on_the_way_to_the_answer_does_not_say_what_a_number_is():
    """Its sentence follows the step's value in guided mode, and the final answer otherwise."""
    templates = (each for name in BANK.entries for each in BANK.skill(name).templates)
    on_the_way = [
        mistake.say.written
        for template in templates
        for case in template.cases
        for step in case.steps
        if step.name not in {part.value for part in case.answer}
        for mistake in step.mistakes
    ]
    assert len(on_the_way) > 500
    assert [say for say in on_the_way if re.match(r"Th(at|is|ose|ese) (is|are)\b", say)] == []


def test_a_meaning_gives_the_probability_that_goes_with_the_odds():
    problem = drawn(BANK, "odds-from-logit", b0=2, b1=-0.25, x=4)
    assert f"is {1 / (1 + math.exp(-1)):.3f}." in problem.meaning


def test_the_true_twin_names_the_model_whose_mean_square_divides_a_partial_f():
    y, *predictors = np.random.default_rng(0).normal(size=(4, 20))
    design = sm.add_constant(np.transpose(predictors))
    fits = {"full": sm.OLS(y, design).fit(), "reduced": sm.OLS(y, design[:, :2]).fit()}
    f, _, dropped = fits["full"].compare_f_test(fits["reduced"])
    denominator = (fits["reduced"].ssr - fits["full"].ssr) / dropped / f
    (model,) = (name for name, fit in fits.items() if math.isclose(fit.mse_resid, denominator))
    fact = BANK.item("partial-f-denominator")
    assert (f"{model} model" in fact.right, f"{model} model" in fact.wrong) == (True, False)
