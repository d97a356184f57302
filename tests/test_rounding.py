from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from srmtutor.rounding import fixed, plain, rounded


@pytest.mark.parametrize(
    ("value", "decimals", "text"),
    [
        (2.675, 2, "2.68"),
        (-2.675, 2, "-2.68"),
        (0.5, 0, "1"),
        (2.5, 0, "3"),
        (-0.004, 2, "0.00"),
        (1e20, 1, "100000000000000000000.0"),
        (1.2e-7, 8, "0.00000012"),
    ],
)
def test_halves_go_away_from_zero_and_zero_has_no_sign(value, decimals, text):
    assert fixed(value, decimals) == text


def test_plain_has_no_noise_and_no_trailing_zeros():
    assert [plain(0.1 + 0.2), plain(1200.0), plain(2 / 3, 4)] == ["0.3", "1200", "0.6667"]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.integers(-(10**9), 10**9), st.integers(0, 4))
def test_rounding_agrees_with_exact_fractions(units, decimals):
    size = int(Fraction(abs(units), 10**5) * 10**decimals + Fraction(1, 2))
    exact = Fraction(size if units > 0 else -size, 10**decimals)
    assert Fraction(fixed(units / 10**5, decimals)) == exact
    assert rounded(units / 10**5, decimals) == float(exact)


def test_the_largest_numbers_round_to_themselves():
    with np.errstate(all="raise"):
        assert rounded(-1.7e308, 4) == -1.7e308
        assert rounded(np.array([1.7e308, 2.675]), 2).tolist() == [1.7e308, 2.68]
