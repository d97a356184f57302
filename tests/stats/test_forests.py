import numpy as np
import pytest
from sklearn.ensemble import RandomForestRegressor
from sklearn.tree import DecisionTreeRegressor

from srmtutor.stats import UnfitError
from srmtutor.stats.forests import forest_errors, forest_importance, forest_trees

DATA = np.random.default_rng(1)
X = DATA.integers(1, 9, (300, 4)).astype(float)
Y = 3 * X[:, 0] + X[:, 1] + DATA.normal(0, 2, 300)


def rng():
    return np.random.default_rng(2)


def library_tree(counts):
    rows = np.repeat(np.arange(len(counts)), counts.astype(int))
    return rows, DecisionTreeRegressor(min_samples_split=6, random_state=0).fit(X[rows], Y[rows])


def test_each_bagged_tree_fits_its_sample_as_scikit_learn_does():
    for fits, counts in zip(*forest_trees(rng(), X, Y, 100, 5, 4), strict=True):
        rows, tree = library_tree(counts)
        assert len(rows) == 100
        assert fits[rows] == pytest.approx(tree.predict(X[rows]))


@pytest.mark.parametrize("m", [1, 2, 4])
def test_a_large_forest_has_about_the_errors_of_scikit_learns(m):
    ours = forest_errors(rng(), X, Y, 150, 200, m)
    theirs = RandomForestRegressor(
        200, max_features=m, min_samples_split=4, oob_score=True, random_state=0
    ).fit(X[:150], Y[:150])
    assert ours.test[-1] == pytest.approx(np.mean((theirs.predict(X[150:]) - Y[150:]) ** 2), 0.2)
    assert ours.out_of_bag[-1] == pytest.approx((1 - theirs.oob_score_) * Y[:150].var(), 0.2)


def test_out_of_bag_error_skips_the_rows_that_every_tree_saw():
    fits, counts = forest_trees(rng(), X, Y, 100, 3, 2)
    misses = [Y[i] - fits[counts[:, i] == 0, i].mean() for i in range(100) if 0 in counts[:, i]]
    assert len(misses) < 100
    errors = forest_errors(rng(), X, Y, 100, 3, 2)
    assert errors.out_of_bag[-1] == pytest.approx(np.mean(np.square(misses)))


def test_purity_adds_up_to_the_rss_that_the_trees_remove():
    removed = []
    for counts in forest_trees(rng(), X, Y, 300, 8, 4).counts:
        rows, tree = library_tree(counts)
        removed.append(300 * tree.tree_.compute_feature_importances(normalize=False))
        assert len(rows) == 300
    purity = forest_importance(rng(), X, Y, 8, 4).purity
    assert purity.sum() == pytest.approx(np.sum(removed) / 8)
    assert purity[:2] == pytest.approx(np.mean(removed, axis=0)[:2], 0.02)


def test_shuffling_hurts_only_the_predictors_that_matter():
    permutation = forest_importance(rng(), X, Y, 50, 2).permutation
    assert permutation[0] > permutation[1] > 5 > np.abs(permutation[2:]).max()


def test_more_candidates_than_predictors_are_refused():
    with pytest.raises(UnfitError, match="from 1 to all"):
        forest_trees(rng(), X, Y, 100, 5, 5)
