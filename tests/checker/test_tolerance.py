"""A wrong answer is not marked right for being near."""

import pytest

from srmtutor.checker.grading import grade
from srmtutor.render.pages import solution_blocks
from srmtutor.render.terminal.text import block_text
from tests.drawn import BANK
from tests.skills import bank_with, drawn, write_skill


def test_a_small_result_of_own_numbers_is_asked_for_and_shown_to_three_figures():
    numbers = {"b2": 0.293, "b3": 0.729, "b1": 0, "age2": 1, "age3": 1, "known": 1}
    problem = drawn(BANK, "log-link-compare-two-risks", **numbers)
    assert grade(problem, "1.55").message == "Correct. The answer is 1.55."
    assert grade(problem, "2.4").outcome == "incorrect"
    assert "= 1.55" in block_text(solution_blocks(problem))


def test_a_small_difference_is_allowed_only_what_rounding_can_do(tmp_path):
    bank = bank_with(write_skill(tmp_path, "formula: a/b", "formula: a/b - 9.4"))
    (part,) = drawn(bank, "own-ratio", a=67, b=7).parts
    # 9.571 is off by at most 0.0005, where 0.05% of it would be ten times that.
    assert part.tolerance == pytest.approx(0.001 + 0.0005)


def test_numbers_that_rounding_would_swamp_are_drawn_again(tmp_path):
    bank = bank_with(write_skill(tmp_path, "formula: a/b", "formula: sqrt(a + 10000.3) - 100.1"))
    parts = [drawn(bank, "own-ratio", seed).parts[0] for seed in range(20)]
    assert all(part.tolerance <= 0.02 * abs(part.key) for part in parts)


def test_one_figure_that_is_only_loosely_the_key_is_asked_for_again(tmp_path):
    bank = bank_with(write_skill(tmp_path, "formula: a/b", "formula: a/b - 10.71"))
    problem = drawn(bank, "own-ratio", a=110, b=7)  # 5.004
    outcomes = [grade(problem, text).outcome for text in ("5", "5.000")]
    assert outcomes == ["imprecise", "correct"]
