import pytest

from srmtutor.render.pages import solution_blocks
from srmtutor.render.terminal.text import block_lines
from tests.skills import bank_with, drawn, write_skill


@pytest.mark.parametrize(
    ("formula", "shown"), [("0.09*5 - 0.45", "0"), ("10*(64.9 - 64.1)", "8"), ("1/64", "0.01563")]
)
def test_binary_noise_adds_no_decimals_to_a_step(tmp_path, formula, shown):
    step = f"    steps:\n      - {{name: gap, say: So., formula: {formula}}}\n"
    problem = drawn(bank_with(write_skill(tmp_path, "    steps:\n", step)), "own-ratio")
    [line] = (each for each in block_lines(solution_blocks(problem)) if "gap =" in each)
    assert line.endswith(f" = {shown}")
