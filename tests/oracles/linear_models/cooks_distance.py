import numpy as np

from tests.oracles.least_squares import first_row_with
from tests.oracles.stamp import solved


def from_standardized(k, standardized, leverage):
    residual = standardized * np.sqrt(1 - leverage)
    return first_row_with(60, k, leverage=leverage, residual=residual, sse=59 - k).cooks_distance[
        0
    ][0]


@solved("46e04e8f")
def cooks_distance_from_standardized(seen):
    return from_standardized(seen.given.k, seen.given.r, seen.given.h)


@solved("ec81b9b3")
def cooks_distance_from_refit(seen):
    g = seen.given
    mean_square_error = np.sum((g.y - g.fitted) ** 2) / (len(g.y) - 2)
    return np.sum((g.fitted - g.without) ** 2) / (2 * mean_square_error)


@solved("cde22607")
def cooks_distance_from_raw_residual(seen):
    g = seen.given
    return first_row_with(g.n, g.k, leverage=g.h, residual=g.e, sse=g.sse).cooks_distance[0][0]


@solved("6457f5ab")
def most_influential_observation(seen):
    g = seen.given
    return 1 + np.argmax([from_standardized(g.k, r, h) for r, h in zip(g.r, g.h, strict=True)])
