import pytest
from msgspec.structs import replace

from srmtutor import TutorError
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.study.answered import Answered
from srmtutor.study.practice.again import one_like, retries
from tests.drawn import BANK

PROBLEM = draw(BANK, Recipe(1, "adjusted-r2"))


def asked_on(*facts):
    return replace(PROBLEM, recipe=Recipe(1, form="three", facts=facts))


def test_a_dropped_fact_gives_way_to_the_next_of_its_question():
    kept = BANK.skill("leverage").facts[0].id
    assert one_like(BANK, asked_on("dropped", kept), 2, ()).facts[0] == kept


def test_a_question_that_is_wholly_dropped_is_retried_by_another_on_its_skill():
    (recipe,) = retries(BANK, [Answered(asked_on("dropped"), None, True)], 2, ())
    assert draw(BANK, recipe).skill == PROBLEM.skill


def test_a_dropped_skill_is_said_to_be_gone():
    with pytest.raises(TutorError, match="no longer in the bank"):
        one_like(BANK, replace(asked_on("dropped"), skill="gone"), 2, ())
