import math
from unittest.mock import Mock

import pytest

from srmtutor import TutorError
from srmtutor.problems.numbers import redrawing
from tests.skills import bank_with, drawn, write_skill

COUNT = """\
      - {name: tenths, say: So., formula: floor(b*ratio*10)}
    answer: {value: tenths}
"""


def test_no_count_is_drawn_that_rounding_a_step_would_change(tmp_path):
    answer = "    answer: {value: ratio, decimals: 3}\n"
    bank = bank_with(write_skill(tmp_path, answer, COUNT, "integer(3, 19)", "choice([7, 11, 13])"))
    for seed in range(40):
        problem = drawn(bank, "own-ratio", seed)
        a, b = problem.given["a"], problem.given["b"]
        assert math.floor(b * float(f"{a / b:.4g}") * 10 + 1e-9) == problem.parts[0].key == 10 * a


def test_a_rule_that_own_numbers_break_refuses_them_at_the_first_try(tmp_path, monkeypatch):
    rule = "    valid: [{if: a > 1, say: It takes more.}]\n    question:"
    bank = bank_with(write_skill(tmp_path, "    question:", rule))
    monkeypatch.setattr(redrawing, "sample_values", Mock(wraps=redrawing.sample_values))
    with pytest.raises(TutorError, match="It takes more"):
        drawn(bank, "own-ratio", a=1)
    assert redrawing.sample_values.call_count == 1


def test_a_rule_that_also_reads_a_drawn_given_is_met_by_drawing_again(tmp_path):
    rule = "    valid: [{if: b < a, say: It takes more.}]\n    question:"
    bank = bank_with(write_skill(tmp_path, "    question:", rule))
    assert {drawn(bank, "own-ratio", seed, a=4).given["b"] for seed in range(5)} == {3}
