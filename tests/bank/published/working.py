"""Putting a source's figures through one of the bank's templates.

The tests here are named for their sources:
soa, the Society of Actuaries' Exam SRM sample questions;
cas, the Casualty Actuarial Society's past exams;
frees, Regression Modeling with Actuarial and Financial Applications;
isl, An Introduction to Statistical Learning, 2nd edition.
A figure with more digits than its source prints was recomputed without the source's rounding.
"""

from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.problems.givens import filled_in
from tests.drawn import BANK
from tests.skills import drawn


def posed(template, saying="", **givens):
    """`saying` picks among a template's cases, by words of the question's first sentence."""
    problems = (drawn(BANK, template, seed, **givens) for seed in range(50))
    return next(each for each in problems if not saying or saying in each.question[0].text)


def typed_in(template, givens, case=""):
    """The problem on givens as a learner types them, written `a=1 b=2,3`."""
    typed = dict(each.split("=") for each in givens.split())
    recipe = Recipe(0, template, case=case)
    return draw(BANK, filled_in(BANK, BANK.item(template), recipe, typed))


def worked(template, saying="", **givens):
    return {step.name: step.value for step in posed(template, saying, **givens).steps}


def keys(template, **givens):
    return [part.key for part in posed(template, **givens).parts]
