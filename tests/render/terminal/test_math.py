"""The picture of a formula is read back as a person would, and must give the formula's value."""

import math
import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from srmtutor.formula.evaluate import evaluate
from srmtutor.formula.parse import FormulaError, parse
from srmtutor.formula.tree import Node, inline
from srmtutor.model.blocks import Equation
from srmtutor.model.notation import ITEMWISE
from srmtutor.render.terminal.math import equation_lines

SMALL = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")


def read_picture(rows):
    """Python for a picture: the widest fraction bar parts what is above it from what is below."""
    width = max(map(len, rows))
    rows = [row.ljust(width) for row in rows if row.strip()]
    bars = [(bar.span(), n) for n, row in enumerate(rows) for bar in re.finditer("─+", row)]
    if not bars:
        columns = ("".join(column).strip() for column in zip(*rows, strict=True))
        text = "".join("(" if "⎛" in c else ")" if "⎞" in c else c or " " for c in columns)
        text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda power: f"**({power[0].translate(SMALL)})", text)
        return text.replace("⋅", "*")
    (start, end), line = max(bars, key=lambda bar: bar[0][1] - bar[0][0])
    above, below = ([row[start:end] for row in part] for part in (rows[:line], rows[line + 1 :]))
    fraction = f"(({read_picture(above)})/({read_picture(below)}))"
    return read_picture(
        [
            r[:start] + (fraction if n == line else " " * len(fraction)) + r[end:]
            for n, r in enumerate(rows)
        ]
    )


def operations(children):
    plain = children.filter(lambda node: "/" not in inline(node))
    return st.one_of(
        st.builds(
            lambda op, a, b: Node(op, args=(a, b)), st.sampled_from("+-*"), children, children
        ),
        st.builds(lambda a, b: Node("/", args=(a, b)), plain, plain),
        st.builds(lambda a: Node("neg", args=(a,)), children),
        st.builds(lambda a: Node("call", "ln", (a,)), children),
        st.builds(
            lambda a, n: Node("^", args=(a, Node("number", n))), plain, st.sampled_from("23")
        ),
    )


NUMBERS = st.sampled_from(["2", "3.5", "7", "-1.5", "-4", "0.25"]).map(lambda n: Node("number", n))
FORMULAS = st.recursive(NUMBERS, operations, max_leaves=8)


def value_of(tree):
    try:
        return evaluate(tree, {})
    except FormulaError:
        assume(False)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(FORMULAS)
def test_the_formula_shown_is_the_formula_computed(tree):
    value = value_of(tree)
    shown = read_picture(equation_lines(Equation((tree,)), 500))
    assert eval(shown.strip(), {"ln": math.log}) == pytest.approx(value)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(FORMULAS)
def test_the_inline_form_reads_back_to_the_same_value(tree):
    value = value_of(tree)
    assert evaluate(parse(inline(tree)), {}) == pytest.approx(value)


def lines(*sides, width=78):
    return equation_lines(Equation(tuple(map(parse, sides))), width)


def test_terms_keep_the_authors_order():
    assert lines("df", "n - k - 1", "-2*(-120.5)") == ["df = n - k - 1 = -2⋅(-120.5)"]


def test_a_squared_sum_is_not_a_sum_of_squares():
    assert lines("sum(x)^2", "sum(x^2)") == ["(Σx)² = Σx²"]


def test_a_root_covers_its_whole_fraction():
    assert lines("s", "sqrt(a/b)") == ["        ___", "       ╱ a", "s =   ╱  ─", "    ╲╱   b"]


def test_long_lines_break_at_equals_signs_and_then_between_terms():
    assert lines("s", "a + b", "1000 + 2000 + 3000 + 4000", "10000", width=20) == [
        "s = a + b",
        "  = 1000 + 2000",
        "  + 3000 + 4000",
        "  = 10000",
    ]


@pytest.mark.parametrize("function", [name for name in ITEMWISE if name != "xlny"])
def test_every_function_with_a_notation_can_hold_a_fraction(function):
    assert any("─" in line for line in lines("y", f"{function}(a/b)"))


def test_the_mean_of_a_letter_has_a_bar_and_that_of_anything_else_keeps_its_name():
    assert lines("a", "mean(y) + mean(y^2) + mean(cost)") == ["a = ȳ + mean(y²) + mean(cost)"]
    assert lines("sum((x - mean(x))^2)") == ["      _", "Σ(x - x)²"]


def test_a_mean_is_not_said_to_equal_itself():
    equation = Equation((Node("name", "ȳ"), parse("mean(y)"), parse("4")))
    assert equation_lines(equation, 78) == ["ȳ = 4"]


def test_a_sum_stands_apart_from_a_word():
    assert lines("sum(cost) - sum(x)") == ["Σ cost - Σx"]
