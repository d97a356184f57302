import pytest

from srmtutor.formula.tree import Node, inline


@pytest.mark.parametrize(
    ("symbol", "written"),
    [("n - k", "s⋅(n - k)"), ("ln(1 - p)", "s⋅ln(1 - p)"), ("|a - b|", "s⋅|a - b|")],
)
def test_a_symbol_that_is_a_sum_is_bracketed_in_a_product(symbol, written):
    product = Node("*", args=(Node("name", "s"), Node("name", symbol)))
    assert inline(product, typeset=True) == written
