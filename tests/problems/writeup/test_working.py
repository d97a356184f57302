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


@pytest.mark.parametrize(
    ("formula", "shown"),
    [
        ("sum(x^2 + x)", "1² + 1 + 2² + 2 + 3² + 3 = 20"),
        ("sum(9 - (x + 1))", "9 - (1 + 1) + 9 - (2 + 1) + 9 - (3 + 1) = 18"),
        ("prod(2*x)", "2⋅1⋅2⋅2⋅2⋅3 = 48"),
        ("prod(x + 1)", "(1 + 1)⋅(2 + 1)⋅(3 + 1) = 24"),
    ],
)
def test_every_item_of_an_expanded_sum_is_bracketed_alike(tmp_path, formula, shown):
    steps = (
        "    steps:\n      - {name: x, say: So., formula: 'seq(1, 3)'}\n"
        f"      - {{name: total, say: So., formula: {formula}}}\n"
    )
    problem = drawn(bank_with(write_skill(tmp_path, "    steps:\n", steps)), "own-ratio")
    assert any(line.endswith(f" = {shown}") for line in block_lines(solution_blocks(problem)))
