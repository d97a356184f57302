import numpy as np
from sklearn.neighbors import KNeighborsRegressor

from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import judged, truths_of

REMEDIES = {
    "Use linear regression": ("straight-line effect", "size and significance"),
    "Use fewer predictors": ("all unrelated to the response",),
    "Increase K": ("The fit is jagged", "many small islands"),
    "Decrease K": ("nearly flat",),
    "Standardize the predictors": ("income in dollars and age in years",),
}


@solved("3fe03b90")
def remedy_for_a_knn_fit(seen):
    return judged(seen.text, REMEDIES)


@solved("0c15c4f9")
def neighborhood_width_in_many_dimensions(seen):
    g = seen.given
    return root(lambda width: g.n * width**g.p - g.k, 0, 1)


@solved("e05598f8")
def knn_against_a_line_on_test_data(seen):
    g = seen.given
    line = np.polyval(np.polyfit(g.x, g.y, 1), g.new)
    knn = KNeighborsRegressor(g.k).fit(g.x[:, None], g.y).predict(g.new[:, None])
    return np.mean((g.actual - line) ** 2) - np.mean((g.actual - knn) ** 2)


@solved("354ff278")
def knn_expected_test_error(seen):
    g = seen.given
    expected = KNeighborsRegressor(g.k).fit(g.x[:, None], g.c * g.x**2).predict([[g.x0]])[0]
    return (expected - g.c * g.x0**2) ** 2 + g.sigma**2 / g.k + g.sigma**2


@solved("9b6066b4")
def statements_on_knn_test_errors(seen):
    g = seen.given
    mse = dict(zip(g.ks, g.mse, strict=True))
    return truths_of(
        seen,
        {
            "At least one": g.mse.min() < g.line,
            "than each of": g.line < g.mse.min(),
            "has the lowest": min(mse, key=mse.get) == g.claimed,
            "responses has a higher": mse[1] > g.line,
            "responses has a lower": mse[1] < g.line,
            "The bias": False,
            "The variance": True,
            "flexible KNN fit has a higher": mse[1] > mse[max(mse)],
            "flexible KNN fit has a lower": mse[1] < mse[max(mse)],
        },
    )
