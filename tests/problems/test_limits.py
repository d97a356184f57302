"""A faulty or costly skill file gets its file, line and cause, and never a traceback or a hang."""

import pytest

from srmtutor import TutorError
from srmtutor.bank.catalog import Bank
from srmtutor.bank.source import BankError
from srmtutor.problems.codes import recipe_of
from srmtutor.problems.draw import draw
from srmtutor.render.terminal.text import block_text
from tests.skills import bank_with, drawn, write_skill

BANK = Bank()
QUESTION = "question: Divide {a} by {b}."


def fault_in(folder, *changes):
    path = write_skill(folder, *changes)
    with pytest.raises(BankError) as caught:
        drawn(bank_with(path), "own-ratio")
    assert caught.value.place.path == path
    return caught.value


def hiding(*formulas):
    lines = "".join(f'      h{n}: "{formula}"\n' for n, formula in enumerate(formulas))
    return "    given:\n", f"    hidden:\n{lines}    given:\n"


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("normal_matrix(1000, 1000)", "at most 20,000 numbers"),
        ("columns(seq(1, 999)) + transpose(columns(seq(1, 999)))", "at most 20,000 numbers"),
        (f"if(normal_matrix(100, 100) > 0, '{'x' * 900}', '')", "at most 20,000 numbers"),
        ("t_tail([1, 2], -1)", "t_tail() has no value"),
        ("median(seq(2, 1))", "empty"),
        ("sqrt('4')", "needs numbers"),
        ("len(ols([1, 2, 4], [2, 1, 5]))", "record"),
        ("leaf_sequence([1, 2])", "record with the fields left, right, height"),
        ("row_sums([1, 2])", "cannot take a vector of 2 numbers"),
        ("[1, 2][1, 1, 1]", "a vector takes one position"),
        ("sample([1, 2, 3], -1)", "sample()"),
        ("+".join("1" * 100), "chain at most 40"),
    ],
)
def test_a_formula_that_has_no_value_is_told_at_its_line(tmp_path, formula, cause):
    fault = fault_in(tmp_path, *hiding(formula))
    assert fault.place.line == 6
    assert cause in fault.cause


@pytest.mark.parametrize(
    ("block", "cause"),
    [
        ("{table: {}}", "length >= 1"),
        ("{rows: []}", "length >= 1"),
        ('{table: {n: "seq(1, 500)"}}', "100 rows"),
        ('{matrix: "seq(2, 1)"}', "empty"),
        ('{bars: "[1e308, -1e308]", labels: "[1, 2]", title: T}', "in size"),
        ("{plot: [{x: \"'a'\", y: a}], x_label: x, y_label: y}", "needs numbers, not a text"),
        ('{plot: [{x: a, y: a}], x_label: x, y_label: y, marks: "seq(1, 99)"}', "40 levels"),
        ('{tree: "tree_nodes([0, 7], [1, 2], [1, 2])"}', "positions of nodes"),
        ('{partition: "rectangles([[1, 1, 0, 1]], [1])", x_label: x, y_label: y}', "left"),
        ('{dendrogram: "agglomerate(diag([1, 1]), \'single\')", labels: "[1]"}', "fusion 1"),
    ],
)
def test_a_block_that_cannot_be_laid_out_is_told_at_its_line(tmp_path, block, cause):
    fault = fault_in(tmp_path, QUESTION, f"question: {block}")
    assert fault.place.line == 8
    assert cause in fault.cause


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ('a/b\n        also: "[a, b]"', "gives a vector of 2 numbers, but its step a number"),
        ("a/b\n        also: a/'b'", "needs numbers"),
        ('"[a, b]"', "not a vector of 2 numbers"),
        ("a*1e15/b", "over 14 digits"),
        ('"sum([1e308, -1e308, a/b])"', "too extreme"),
    ],
)
def test_a_step_that_cannot_be_worked_is_a_fault(tmp_path, formula, cause):
    assert cause in fault_in(tmp_path, "a/b", formula).cause


@pytest.mark.parametrize(
    "changes",
    [
        hiding(*["lasso_path(normal_matrix(9, 6), seq(1, 9), seq(1, 1000))"] * 20),
        hiding("polynomial_sse(seq(1, 1000), seq(1, 1000), 999)", "polynomial_sse(h0, h0, 999)"),
        ("a/b", "'" + "sum([a, 1, 2, 3, 4]/" * 10 + "b" + ")" * 10 + "'"),
        (
            QUESTION,
            "cases: [{words: {w: '" + "{a}" * 200 + "'}}]\n    question:" + "\n    - x{w}" * 2000,
        ),
    ],
    ids=["routines", "fits", "working", "words"],
)
def test_costly_work_is_refused(tmp_path, changes):
    assert "too much work" in fault_in(tmp_path, *changes).cause


def test_costly_tries_stop_early_and_name_the_condition(tmp_path):
    costly = hiding("normal_matrix(1000, 20)", *["sum(h0)"] * 20)
    fault = fault_in(tmp_path, *costly, QUESTION, f"require: [a < 0]\n    {QUESTION}")
    assert "This condition fails" in fault.cause
    assert "400 tries" not in fault.cause


@pytest.mark.parametrize("escape", [r"\e[2J", r"\x9b", r"\r", r"\u202e"])
def test_a_control_character_never_reaches_the_terminal(tmp_path, escape):
    fault = fault_in(tmp_path, "Upside down.", f'"{escape}"')
    assert fault.place.line == 15
    assert str(fault).isprintable()


def test_a_sequence_may_run_over_calendar_years(tmp_path):
    path = write_skill(tmp_path, QUESTION, "question: '{seq(2021, 2023)}'")
    assert drawn(bank_with(path), "own-ratio").question[0].text == "2021, 2022, 2023"


def test_numbers_that_do_not_fit_are_shown_what_would(tmp_path):
    bank = bank_with(write_skill(tmp_path))
    usual = drawn(bank, "own-ratio").given["b"]
    with pytest.raises(TutorError, match=f"^Your numbers .* divides by zero.* b = {usual}.$"):
        drawn(bank, "own-ratio", b=0)


def test_one_number_is_not_repeated_to_fill_a_list(tmp_path):
    lists = ("(20, 90)", "(20, 90, 3)", "(3, 19)", "(3, 19, 3)", "a/b", "sum(a/b)")
    with pytest.raises(TutorError, match="b takes a list"):
        drawn(bank_with(write_skill(tmp_path, *lists)), "own-ratio", b=4)


@pytest.mark.parametrize("value", ["1e300", "1e-300", "_".join("1" * 1001)])
def test_a_code_has_the_limits_of_set(value):
    with pytest.raises(TutorError, match="at most"):
        draw(BANK, recipe_of(BANK, f"degree-from-aic:1:aic={value}"))


def test_a_matrix_may_mix_plain_rows_with_worked_ones(tmp_path):
    step = '    steps:\n      - {name: m, say: Rows., formula: "[2*[a, b], [a, b]]"}\n'
    problem = drawn(bank_with(write_skill(tmp_path, "    steps:\n", step)), "own-ratio", a=21, b=4)
    assert "42  8" in block_text(problem.steps[0].blocks)
