import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.tree import DecisionTreeRegressor

from srmtutor.stats import UnfitError
from srmtutor.stats.boosting import boosting_fit, boosting_tree
from srmtutor.stats.trees import tree_leaf

DATA = np.random.default_rng(1)
X = DATA.integers(1, 6, (300, 3)).astype(float)
Y = 10 + X[:, 0] * X[:, 1] + DATA.normal(0, 2, 300)


@pytest.mark.parametrize("splits", [1, 2, 4])
def test_errors_and_influence_agree_with_scikit_learn(splits):
    ours = boosting_fit(X, Y, 200, 12, splits, 0.2)
    theirs = GradientBoostingRegressor(
        init="zero", n_estimators=12, learning_rate=0.2, max_leaf_nodes=splits + 1, max_depth=None
    ).fit(X[:200], Y[:200])
    squares = (np.array(list(theirs.staged_predict(X))) - Y) ** 2
    assert ours.training == pytest.approx(squares[:, :200].mean(axis=1))
    assert ours.test == pytest.approx(squares[:, 200:].mean(axis=1))
    assert ours.influence == pytest.approx(100 * theirs.feature_importances_)


def test_one_round_groups_the_rows_as_scikit_learn_does():
    leaf = tree_leaf(boosting_tree(X, Y, 4), X)
    theirs = DecisionTreeRegressor(max_leaf_nodes=5).fit(X, Y).predict(X)
    assert [Y[leaf == each].mean() for each in leaf] == pytest.approx(theirs)


def test_more_splits_than_the_data_allow_are_refused():
    with pytest.raises(UnfitError, match="no room"):
        boosting_tree(np.array([[1.0], [2.0]]), np.array([3.0, 5.0]), 2)
