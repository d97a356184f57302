import numpy as np
import pytest
from sklearn.tree import DecisionTreeRegressor

from srmtutor.stats import UnfitError
from srmtutor.stats.boosting import boosting_tree
from srmtutor.stats.tree_conditions import tree_conditions
from srmtutor.stats.trees import SplitTree, tree_leaf

NAMES = np.array(["Age", "Car"])
LEAVES = np.array(["a", "b", "c"])
TREE = SplitTree(*np.array([[1, 2, 3, 6, 7], [1, 0, 2, 0, 0], [30, 0, 4.5, 0, 0]]))


def read_off(figure, row, true_right):
    """Follow a row down the figure as a learner would, by its words and its layout alone."""
    place = 0
    while len(children := np.flatnonzero(figure.parent == place + 1)):
        name, cut = figure.label[place].split(" < ")
        holds = row[NAMES.tolist().index(name)] < float(cut)
        left, right = children
        place = right if holds == bool(true_right) else left
    return float(figure.label[place])


@pytest.mark.parametrize("true_right", [0, 1])
def test_reading_the_figure_gives_the_predictions_of_scikit_learn(true_right):
    rng = np.random.default_rng(3)
    x, y = rng.integers(0, 20, (60, 2)).astype(float), rng.normal(size=60)
    tree = boosting_tree(x, y, 4)
    leaves = tree_leaf(tree, x)
    means = np.array([str(y[leaves == leaf].mean()) for leaf in range(1, 6)])
    figure = tree_conditions(tree, NAMES, means, true_right)
    expected = DecisionTreeRegressor(max_leaf_nodes=5).fit(x, y).predict(x)
    assert [read_off(figure, row, true_right) for row in x] == pytest.approx(expected)
    assert set(figure.edge) == {""}


def test_symbols_take_the_place_of_the_cuts():
    figure = tree_conditions(TREE, NAMES, LEAVES, 1, np.array(["t₁", "t₂"]))
    assert figure.label.tolist() == ["Age < t₁", "Car < t₂", "c", "b", "a"]


def test_too_few_symbols_are_refused():
    with pytest.raises(UnfitError, match="a symbol for each split"):
        tree_conditions(TREE, NAMES, LEAVES, 0, np.array(["t₁"]))
