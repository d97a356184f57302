import numpy as np

from tests.oracles.least_squares import fit, line_with, model_with
from tests.oracles.stamp import solved


@solved("9dbac0e8")
def leverage_one_predictor(seen):
    g = seen.given
    line = line_with(g.n, sxx=g.sxx, xbar=g.centre)
    return line.get_prediction([1, g.x0]).var_pred_mean[0] / line.scale


@solved("b2c8b7fa")
def largest_leverage_from_data(seen):
    return fit(seen.given.y, seen.given.x).get_influence().hat_matrix_diag.max()


@solved("ee90b9a8")
def missing_leverage_from_total(seen):
    g = seen.given
    hat = model_with(len(g.h) + 1, g.k, sse=1).get_influence().hat_matrix_diag
    return hat.sum() - g.h.sum()


@solved("e9244bab")
def count_high_leverage_points(seen):
    g = seen.given
    hat = model_with(g.n, g.k, sse=1).get_influence().hat_matrix_diag
    return np.sum(g.h > 3 * hat.mean())


@solved("549520d4")
def leverage_from_inverse_matrix(seen):
    row = np.array([1, seen.given.x0])
    return row @ seen.given.c @ row
