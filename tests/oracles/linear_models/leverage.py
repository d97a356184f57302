import numpy as np

from tests.oracles.least_squares import fit, line_with, model_with, sample_with
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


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


@solved("d31a97fa")
def residual_from_hat_row(seen):
    g = seen.given
    y = g.y.copy()
    y[g.i - 1] = g.corrected
    return g.corrected - g.weights @ y


@solved("0db743fa")
def leverage_with_several_predictors(seen):
    g = seen.given
    row = np.r_[1, g.x0]
    return row @ g.c @ row / model_with(g.n, 2, sse=1).get_influence().hat_matrix_diag.mean()


@solved("34276eb4")
def leverage_of_an_added_point(seen):
    g = seen.given
    x = np.r_[sample_with(g.n, g.centre, g.sx), g.x0]
    return fit(x**2, x).get_influence().hat_matrix_diag[-1]


@solved("b41482fb")
def statements_on_leverages(seen):
    g = seen.given
    line = fit(g.y, g.x)
    h = line.get_influence().hat_matrix_diag
    a, b = g.a - 1, g.b - 1
    raised = fit(g.y + 10 * np.eye(len(g.y))[b], g.x)
    return truths_of(
        seen,
        {
            "Adding 10": raised.fittedvalues[b] - line.fittedvalues[b] > 1.5,
            "No leverage is": h.max() <= 3 * h.mean(),
            "The largest leverage": h.max() > 3 * h.mean(),
            "a higher leverage than": h[a] > h[b],
            "above the average": h[a] > h.mean(),
            "no higher than the average": h[a] <= h.mean(),
            "add up to": np.isclose(h.sum(), g.claimed),
        },
    )
