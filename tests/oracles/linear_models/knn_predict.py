import numpy as np
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from tests.oracles.stamp import solved


@solved("4d3db78e")
def knn_regression_one_predictor(seen):
    g = seen.given
    return KNeighborsRegressor(g.k).fit(g.x[:, None], g.y).predict([[g.x0]])[0]


@solved("34c69e8a")
def knn_class_for_two_values_of_k(seen):
    g = seen.given
    x = np.column_stack([g.x1, g.x2, g.x3])
    return tuple(KNeighborsClassifier(k).fit(x, g.y).predict([g.point])[0] for k in (1, 3))


@solved("91baa7e0")
def knn_class_probability(seen):
    g = seen.given
    fit = KNeighborsClassifier(g.k).fit(np.column_stack([g.x1, g.x2]), g.y)
    return fit.predict_proba([[g.a, g.b]])[0, 1]


@solved("33d49b4d")
def knn_training_or_loocv_error(seen):
    g = seen.given
    fit = KNeighborsRegressor(2).fit(g.x[:, None], g.y)
    # With no points to query, scikit-learn leaves each training point out of its own neighbors.
    query = None if "leave-one-out" in seen.text else g.x[:, None]
    return np.mean((g.y - g.y[fit.kneighbors(query, return_distance=False)].mean(axis=1)) ** 2)


@solved("04c796c0")
def knn_before_and_after_standardizing(seen):
    g = seen.given
    raw, scaled = (
        KNeighborsRegressor(g.k).fit(np.c_[g.x1, g.x2] / unit, g.y).predict([[g.a, g.b] / unit])[0]
        for unit in (np.ones(2), np.array([g.s1, g.s2]))
    )
    return scaled - raw


@solved("a19cffe7")
def knn_test_errors(seen):
    g = seen.given
    predicted = KNeighborsClassifier(g.k).fit(g.x[:, None], g.y).predict(g.new[:, None])
    return np.count_nonzero(predicted != g.actual)
