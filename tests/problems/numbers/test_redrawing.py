import math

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
