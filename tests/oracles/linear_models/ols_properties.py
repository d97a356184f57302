import numpy as np

from tests.oracles.least_squares import with_intercept
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("b5ebf199")
def ols_weakest_assumptions(seen):
    independent = "Mean zero, equal variances and independence"
    normal = "Mean zero, equal variances, independence and normality"
    answers = {
        "residuals sum to zero": "None at all",
        "times the residuals": "None at all",
        "estimates are unbiased": "Mean zero",
        "same expected value": "Mean zero",
        "error mean square": independent,
        "no other linear unbiased": independent,
        "exactly 0.95": normal,
        "exactly a t distribution": normal,
    }
    return by_phrase(seen, answers)


@solved("62b25d0e")
def ols_missing_residuals(seen):
    g = seen.given
    design = with_intercept(g.x)
    return np.linalg.solve(design[3:].T, -design[:3].T @ g.e)[1]
