"""Mock exams from the built-in bank. SRMTUTOR_EXAM_SEEDS sets how many are drawn."""

import os
from collections import Counter

import pytest

from srmtutor.bank.catalog import BUILT_IN, Bank
from srmtutor.problems.names import items_of
from srmtutor.study.exam import sitting
from srmtutor.study.exam.blueprint import assemble, exam_notice
from srmtutor.study.levels import KIND_SHARES
from tests.study.answering import at

PERCENT = {
    "basics": (5, 10),
    "linear-models": (40, 50),
    "time-series": (10, 15),
    "decision-trees": (20, 25),
    "unsupervised": (10, 15),
}


@pytest.fixture(scope="module")
def bank():
    return Bank(BUILT_IN)


@pytest.fixture(scope="module")
def drawn(bank):
    return [assemble(bank, seed) for seed in range(int(os.getenv("SRMTUTOR_EXAM_SEEDS", "25")))]


def shares(labels):
    counts = Counter(labels)
    return {label: count / counts.total() for label, count in counts.items()}


def test_every_exam_is_full_and_inside_all_five_weight_ranges(bank, drawn):
    assert exam_notice(bank) == ""
    for exam in drawn:
        assert len(exam) == 35
        topics = shares(each.topic for each in exam)
        assert all(low <= 100 * topics[name] <= high for name, (low, high) in PERCENT.items())


def test_every_question_has_five_choices_and_is_in_the_readings(bank, drawn):
    for problem in (each for exam in drawn for each in exam):
        assert len({repr(choice.content) for choice in problem.choices}) == 5
        assert not problem.outside
        for item in map(bank.item, items_of(problem.recipe)):
            assert not item.outside
            assert not bank.entries[item.skill].outside


def test_no_exam_has_a_template_or_fact_twice(drawn):
    for exam in drawn:
        items = [item for each in exam for item in items_of(each.recipe)]
        assert len(set(items)) == len(items)


def test_every_exam_is_about_three_fifths_conceptual(drawn):
    for exam in drawn:
        kinds = shares(each.kind for each in exam)
        assert kinds == pytest.approx(KIND_SHARES, abs=0.03)
        assert kinds["concept"] == pytest.approx(0.6, abs=0.03)


def test_few_calculations_and_figures_are_easy_and_some_are_hard(drawn):
    for exam in drawn:
        difficulties = shares(each.difficulty for each in exam if each.kind != "concept")
        assert difficulties.get(1, 0) <= 0.15
        assert difficulties[3] >= 0.1


def test_statements_come_in_about_the_forms_of_the_72_samples(drawn):
    """The samples count "which option fits", a conceptual template here, with "which is true"."""
    forms = shares(each.recipe.form or each.kind for exam in drawn for each in exam)
    assert forms["three"] == pytest.approx(24 / 72, abs=0.08)
    assert 0 < forms["four"] < 0.07
    assert forms["true"] + forms["concept"] == pytest.approx(12 / 72, abs=0.07)
    assert forms["false"] == pytest.approx(6 / 72, abs=0.04)


@pytest.mark.parametrize("seeds", [(1, 1, 1, 1, 1), (11, 12, 13, 14, 15)])
def test_five_exams_in_a_row_share_no_template_or_fact(store, bank, seeds):
    sat = [sitting.start_exam(store, bank, at(day), seed) for day, seed in enumerate(seeds)]
    items = [item for exam in sat for each in exam.responses for item in each.items]
    assert len(set(items)) == len(items) > 300
