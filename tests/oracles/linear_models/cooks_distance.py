import numpy as np

from tests.oracles.least_squares import first_row_with, sample_with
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


@solved("c82fd5cd")
def cooks_distance_from_hat_row(seen):
    g = seen.given
    # With an intercept, each row of the hat matrix adds up to 1.
    row = np.r_[g.weights, 1 - g.weights.sum()]
    deleted = (g.y[-1] - row @ g.y) / (1 - row[-1])
    return deleted**2 * row[-1] / ((g.k + 1) * g.sse / (len(g.y) - g.k - 1))


@solved("a1e84b50")
def cooks_distance_from_summaries(seen):
    g = seen.given
    residual = g.y0 - g.level - g.r * g.sy / g.sx * (g.x0 - g.centre)
    leverage = 1 / g.n + ((g.x0 - g.centre) / g.sx) ** 2 / (g.n - 1)
    sse = (1 - g.r**2) * (g.n - 1) * g.sy**2
    return first_row_with(g.n, 1, leverage=leverage, residual=residual, sse=sse).cooks_distance[0][
        0
    ]


@solved("473b27e5")
def cooks_distance_from_two_lines(seen):
    g = seen.given
    x = sample_with(g.n, g.centre, g.sx)
    return np.sum((g.b0 + g.b1 * x - g.a0 - g.a1 * x) ** 2) / (2 * g.s**2)
