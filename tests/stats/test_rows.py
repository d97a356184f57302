import numpy as np
import pytest

from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError, parse


def value_of(formula):
    return np.asarray(evaluate(parse(formula), {}, np.random.default_rng(0))).tolist()


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("sort_rows([[3, 1, 2], [9, 8, 7]])", [[1, 2, 3], [7, 8, 9]]),
        ("join_rows([[1, 2.5], [3, 4]], '-')", ["1-2.5", "3-4"]),
        ("join_rows([[1, 2.5]], ', ', 2)", ["1.00, 2.50"]),
        ("repeat_columns([1, 2], 3)", [[1, 1, 1], [2, 2, 2]]),
        ("starred([[1, 2], [3, 4]], [[0, 1], [1, 0]])", [["1", "2*"], ["3*", "4"]]),
        ("group_sums([1, 2, 4], ['a', 'b', 'a'], ['b', 'a', 'c'])", [2, 5, 0]),
        ("group_sums(1, [7, 8, 7], [7, 8])", [2, 1]),
        ("interleave([1, 2], [8, 9])", [1, 8, 2, 9]),
        ("pairs_between([1, 2], [7, 8, 9]).first", [1, 1, 1, 2, 2, 2]),
        ("pairs_between([1, 2], [7, 8, 9]).second", [7, 8, 9, 7, 8, 9]),
        ("pairs_within(['a', 'b', 'c']).first", ["a", "a", "b"]),
        ("pairs_within(['a', 'b', 'c']).second", ["b", "c", "c"]),
    ],
)
def test_each_function_gives_what_the_loop_would(formula, expected):
    assert value_of(formula) == expected


def test_a_choice_matrix_samples_each_row_afresh_with_repeats():
    rows = value_of("choice_matrix([2, 4, 6], 40, 5)")
    assert np.shape(rows) == (40, 5)
    assert set(np.ravel(rows)) == {2, 4, 6}
    assert len(set(map(tuple, rows))) > 30


@pytest.mark.parametrize(
    "formula",
    [
        "sort_rows([1, 2])",
        "starred([1, 2], [1])",
        "interleave([1], [1, 2])",
        "pairs_within(seq(1, 99))",
        "group_sums([1, 2], [1, 2, 3], [1])",
    ],
)
def test_arguments_of_the_wrong_shape_are_refused(formula):
    with pytest.raises(FormulaError):
        value_of(formula)
