"""Best subsets against scikit-learn, and the layout of R's printouts."""

from itertools import combinations

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression

from srmtutor.stats.selection_printouts import best_subsets, r_glmnet_coefficients, r_regsubsets


def test_each_size_has_the_subset_that_fits_best():
    rng = np.random.default_rng(2)
    x = rng.normal(size=(30, 4)) @ rng.normal(size=(4, 4))
    y = x @ rng.normal(size=4) + rng.normal(size=30)
    winners = best_subsets(x, y)
    for size in range(1, 5):
        sse = {
            kept: ((y - LinearRegression().fit(x[:, kept], y).predict(x[:, kept])) ** 2).sum()
            for kept in combinations(range(4), size)
        }
        assert tuple(np.flatnonzero(winners.members[size - 1])) == min(sse, key=sse.get)
        assert winners.sse[size - 1] == pytest.approx(min(sse.values()))


def test_regsubsets_stars_the_members_under_their_names():
    assert r_regsubsets(np.array(["height", "X2"]), np.array([[0.0, 1], [1, 1]])).splitlines() == [
        "         height X2",
        '1  ( 1 ) " "    "*"',
        '2  ( 1 ) "*"    "*"',
    ]


def test_glmnet_prints_a_zero_as_a_dot_in_the_place_of_the_units_digit():
    b = np.array([[12.5, 0, 0.25], [9.1, -1.4, 0.3]])
    assert r_glmnet_coefficients(np.array(["X1", "X2"]), b).splitlines() == [
        '3 x 2 sparse Matrix of class "dgCMatrix"',
        "               s0   s1",
        "(Intercept) 12.50  9.1",
        "X1           .    -1.4",
        "X2           0.25  0.3",
    ]
