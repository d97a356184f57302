import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from srmtutor.stats.dimensions import growing_fit_errors, knn_fit, pcr_summary

RANDOM = np.random.default_rng(3)
X = RANDOM.normal(size=(30, 4)) @ RANDOM.normal(size=(4, 4)) + 5
Y = X[:, 0] + RANDOM.normal(size=30)


@pytest.mark.parametrize("k", [1, 3, 20])
def test_knn_agrees_with_scikit_learn(k):
    model = KNeighborsRegressor(k).fit(X[:20], Y[:20])
    fit = knn_fit(X[:20], Y[:20], X[20:], k)
    assert fit.fitted == pytest.approx(model.predict(X[20:]))
    assert fit.neighbors.tolist() == (model.kneighbors(X[20:])[1] + 1).tolist()


def test_a_tie_for_the_last_neighbor_is_refused_despite_rounding_error():
    with pytest.raises(ValueError, match="tie for the last place"):
        knn_fit(np.array([0.1, 0.3]), np.array([1.0, 2.0]), np.array([0.2]), 1)


@pytest.mark.parametrize("count", [1, 2, 4])
def test_pcr_agrees_with_scikit_learn(count):
    model = make_pipeline(StandardScaler(), PCA(count), LinearRegression()).fit(X, Y)
    held_out = cross_val_predict(model, X, Y, cv=PredefinedSplit(np.arange(30) % 5))
    summary = pcr_summary(X, Y, 5)
    assert summary.cv[count - 1] == pytest.approx(mean_squared_error(Y, held_out))
    assert summary.pve[count - 1] == pytest.approx(model[1].explained_variance_ratio_.sum())
    assert summary.r2[count - 1] == pytest.approx(model.score(X, Y))


@pytest.mark.parametrize("count", [1, 4])
def test_growing_fits_agree_with_scikit_learn(count):
    fitted = LinearRegression().fit(X[:12, :count], Y[:12]).predict(X[:, :count])
    errors = growing_fit_errors(X, Y, 12)
    assert errors.training[count - 1] == pytest.approx(mean_squared_error(Y[:12], fitted[:12]))
    assert errors.test[count - 1] == pytest.approx(mean_squared_error(Y[12:], fitted[12:]))


def test_too_few_rows_for_the_columns_are_refused():
    with pytest.raises(ValueError, match="more training rows than columns"):
        growing_fit_errors(X, Y, 4)
    with pytest.raises(ValueError, match="at least 2p"):
        pcr_summary(X[:8], Y[:8], 2)
