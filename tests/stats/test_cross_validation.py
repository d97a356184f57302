import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import PredefinedSplit, cross_val_score

from srmtutor.stats import UnfitError
from srmtutor.stats.cross_validation import ols_fold_errors


@pytest.mark.parametrize("folds", [2, 5, 23])
def test_fold_errors_agree_with_scikit_learn(folds):
    rng = np.random.default_rng(folds)
    x = rng.normal(size=(23, 3))
    y = x @ [1, -2, 0] + rng.normal(size=23)
    split = PredefinedSplit(np.arange(23) % folds)
    scores = cross_val_score(LinearRegression(), x, y, cv=split, scoring="neg_mean_squared_error")
    assert ols_fold_errors(x, y, folds) == pytest.approx(-scores)


@pytest.mark.parametrize(
    ("folds", "cause"), [(1, "at least 2"), (5, "a row for"), (2, "determine")]
)
def test_folds_that_leave_no_fit_are_refused(folds, cause):
    with pytest.raises(UnfitError, match=cause):
        ols_fold_errors(np.array([1.0, 2, 1, 2]), np.arange(4.0), folds)
