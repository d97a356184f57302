import numpy as np
from sklearn.decomposition import PCA

from tests.oracles.displays import table_body
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("4eb59613")
def score_from_centered_data(seen):
    means, loadings, values = table_body(seen).T
    return loadings @ (values - means)


@solved("a391d19a")
def score_from_standardized_data(seen):
    means, variances, first, second = table_body(seen).T
    loadings = second if "on the second" in seen.text else first
    return loadings @ ((seen.given.x - means) / np.sqrt(variances))


@solved("12294708")
def rebuild_from_scores(seen):
    table = table_body(seen)
    standardized = table[:, 2:] @ [seen.given.z1, seen.given.z2]
    return (table[:, 0] + table[:, 1] * standardized)[seen.given.j - 1]


@solved("96cf6281")
def approximation_error_of_one_observation(seen):
    means, deviations, first, second, values = table_body(seen).T
    return np.linalg.lstsq(np.c_[first, second], (values - means) / deviations)[1][0]


@solved("76518f23")
def statements_on_component_directions(seen):
    (plot,) = seen.shown("plot")
    named = {
        name: np.array([x, y])
        for series in plot.series
        for name, x, y in zip(series.names, series.x, series.y, strict=False)
    }
    first, second = PCA().fit(np.c_[seen.given.x1, seen.given.x2]).components_
    lead = max("UV", key=lambda arrow: abs(named[arrow] @ first))
    score = named["P"] @ named[lead]
    p_is_farther = abs(named["P"] @ second) > abs(named["Q"] @ second)
    return truths_of(
        seen,
        {
            "P has a larger": p_is_farther,
            "Q has a larger": not p_is_farther,
            "negative score": score < 0,
            "positive score": score > 0,
            "P more closely": not p_is_farther,
            "Q more closely": p_is_farther,
            "opposite signs": first.prod() < 0,
            "same sign": first.prod() > 0,
            "along U": lead == "U",
            "along V": lead == "V",
        },
    )
