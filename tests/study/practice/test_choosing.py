from srmtutor.problems.names import items_of
from srmtutor.study.learner.curriculum import curriculum_of
from srmtutor.study.learner.knowledge import before_any_answer
from srmtutor.study.practice.choosing import Chooser
from srmtutor.study.practice.scope import Scope
from srmtutor.study.practice.worth import only_cell


def test_the_skill_that_is_worth_most_is_asked_first(synthetic):
    knowledge = before_any_answer(curriculum_of(synthetic))
    worths = {"leverage": 1, "vif": 10, "ols-assumptions": 0.1}
    worth = sum(each * only_cell(knowledge, skill, "concept") for skill, each in worths.items())
    for seed in range(10):
        recipe = Chooser(synthetic, Scope(tuple(worths)), seed).choose(knowledge, worth, ())
        assert synthetic.item(items_of(recipe)[0]).skill == "vif"
