import numpy as np

from tests.oracles.displays import table_body
from tests.oracles.stamp import solved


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
