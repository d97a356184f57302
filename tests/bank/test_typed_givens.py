"""Givens that are typed as percents or labels, and answers among numbers that are not whole."""

import re

import pytest

from srmtutor import TutorError
from srmtutor.checker.grading import grade
from srmtutor.checker.lists import read_labels
from srmtutor.checker.parts import expected_form
from tests.bank.published.working import typed_in
from tests.drawn import BANK
from tests.skills import drawn


@pytest.mark.parametrize("rise", ["7", "7%"])
def test_a_given_in_percent_is_the_same_with_or_without_its_sign(rise):
    problem = typed_in("percent-change-in-log-model", f"rise={rise}")
    assert problem.recipe.own_numbers == (("rise", (7,)),)


def test_every_built_in_given_that_means_a_percent_is_declared_one():
    undeclared = [
        (template.id, name)
        for skill in BANK.entries
        for template in BANK.skill(skill).templates
        for name, given in template.cases[0].given.items()
        if re.search(r"\bpercent(age)?s?\b", given.meaning) and not given.limits.percent
    ]
    assert undeclared == []


@pytest.mark.parametrize(
    "text", ["No, yes, NO", "No Yes No", 'c("No", "Yes", "No")', "Claim\r\nNo\r\nYes\r\nNo\r\n"]
)
def test_labels_are_read_as_they_are_typed_or_pasted(text):
    assert read_labels(text, ["Yes", "No"]) == [2, 1, 2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("No, maybe", "'maybe' is not Yes or No"), ("No\n\nYes", "none empty"), ("", "none empty")],
)
def test_an_unknown_or_missing_label_is_refused(text, cause):
    with pytest.raises(TutorError, match=cause):
        read_labels(text, ["Yes", "No"])


def test_a_code_cannot_hold_a_position_that_has_no_label():
    with pytest.raises(TutorError, match="y takes only Yes or No"):
        drawn(BANK, "split-search-by-gini", x=[1, 2, 3], y=[1, 2, 3])


def test_own_classes_decide_the_split():
    problem = typed_in("split-search-by-gini", "x=21,22,25,30,31 y=no,no,yes,yes,no")
    assert problem.parts[0].key == 23.5


def test_a_midpoint_is_offered_and_graded_exactly():
    problem = typed_in("split-search-one-predictor", "x=0.1,0.2,0.3,0.45 y=3,9,10,11")
    assert [choice.content.text for choice in problem.choices] == ["0.15", "0.25", "0.375"]
    assert expected_form(problem.parts[0]) == "the exact number"
    assert grade(problem, "0.15").outcome == "correct"
    assert grade(problem, "(0.1 + 0.2)/2").outcome == "correct"
    assert grade(problem, "0.16").outcome == "incorrect"
