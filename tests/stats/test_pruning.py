import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from srmtutor.stats import UnfitError
from srmtutor.stats.pruning import cv_tree, pruned_tree, tree_size_errors

N = 90


def sample(seed, n=N):
    rng = np.random.default_rng(seed)
    x = rng.uniform(0, 10, (n, 2))
    return x, 3.0 * (x[:, 0] > 4) + 2.0 * (x[:, 1] > 6) + rng.normal(size=n)


def library_tree(x, y, alpha=0.0, least_gain=0.0):
    """Fit scikit-learn's tree, whose α and least gain are per row."""
    return DecisionTreeRegressor(
        min_samples_leaf=5, ccp_alpha=alpha / len(y), min_impurity_decrease=least_gain * y.var()
    ).fit(x, y)


def rss(tree, x, y):
    return np.sum((y - tree.predict(x)) ** 2)


@pytest.mark.parametrize("seed", range(4))
def test_a_pruned_tree_has_the_nodes_that_scikit_learn_keeps(seed):
    x, y = sample(seed)
    theirs = library_tree(x, y, alpha=5).tree_
    ours = pruned_tree(x, y, theirs.n_leaves, "regression")
    assert ours.rows.tolist() == theirs.n_node_samples.tolist()
    assert ours.mean == pytest.approx(theirs.value.ravel())
    assert ours.deviance == pytest.approx(theirs.impurity * theirs.n_node_samples)
    assert ours.cut[ours.variable > 0] == pytest.approx(theirs.threshold[theirs.feature >= 0])


def test_a_classification_tree_is_grown_by_entropy():
    x, y = sample(1)
    classes = np.where(y > 2.5, 1.0, 0.0)
    settings = {"criterion": "entropy", "min_samples_leaf": 5, "ccp_alpha": 0.04}
    theirs = DecisionTreeClassifier(**settings).fit(x, classes).tree_
    ours = pruned_tree(x, classes, theirs.n_leaves, "classification")
    assert ours.rows.tolist() == theirs.n_node_samples.tolist()
    assert ours.deviance == pytest.approx(2 * np.log(2) * theirs.impurity * ours.rows)


@pytest.mark.parametrize("seed", range(4))
def test_the_pruning_sequence_agrees_with_scikit_learn(seed):
    x, y = sample(seed)
    theirs = library_tree(x, y, least_gain=0.01).cost_complexity_pruning_path(x, y)
    ours = cv_tree(x, y, 3, "regression")
    assert ours.alpha == pytest.approx(N * theirs.ccp_alphas)
    assert ours.training == pytest.approx(N * theirs.impurities)


def test_each_fold_is_scored_by_a_tree_grown_and_pruned_without_it():
    x, y = sample(2)
    alphas = np.array([0.0, 8, 40, 500])
    ours = cv_tree(x, y, 3, "regression", alphas)
    for fold in range(3):
        out = np.arange(N) % 3 == fold
        trees = [library_tree(x[~out], y[~out], alpha, 0.01) for alpha in alphas]
        assert ours.folds[:, fold] == pytest.approx([rss(t, x[out], y[out]) for t in trees])


def test_a_classification_tree_is_pruned_by_its_count_of_errors():
    x = np.arange(30.0)[:, None]
    y = np.repeat([0.0, 1, 0], [12, 8, 10])
    path = cv_tree(x, y, 3, "classification")
    # One split alone saves no errors, so both go together, at 8 errors for 2 leaves.
    assert path.size.tolist() == [3, 1]
    assert path.alpha.tolist() == [0, 4]
    assert path.training.tolist() == [0, 8]
    assert path.folds[-1].sum() == 8


def test_the_errors_of_a_stump_agree_with_scikit_learn():
    x, y = sample(3, N + 40)
    ours = tree_size_errors(x, y, N, 5, 6)

    def mse(fitted, scored):
        stump = DecisionTreeRegressor(min_samples_leaf=5, max_depth=1).fit(x[fitted], y[fitted])
        return rss(stump, x[scored], y[scored]) / len(scored)

    rows = np.arange(N)
    folds = [mse(rows[rows % 5 != fold], rows[fold::5]) for fold in range(5)]
    assert ours.training[1] == pytest.approx(mse(rows, rows))
    assert ours.test[1] == pytest.approx(mse(rows, np.arange(N, N + 40)))
    assert ours.cv[1] == pytest.approx(np.mean(folds))
    assert ours.se[1] == pytest.approx(np.std(folds, ddof=1) / np.sqrt(5))
    assert np.all(np.diff(ours.training) < 0)


@pytest.mark.parametrize(
    ("leaves", "kind", "cause"),
    [(40, "regression", "no subtree"), (2, "classification", "0s and 1s"), (2, "oak", "needs")],
)
def test_a_tree_that_cannot_be_had_is_refused(leaves, kind, cause):
    with pytest.raises(UnfitError, match=cause):
        pruned_tree(*sample(0), leaves, kind)
