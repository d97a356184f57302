import numpy as np

from tests.oracles.least_squares import (
    fit,
    sample_with,
    with_intercept,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import judged


@solved("62b25d0e")
def ols_missing_residuals(seen):
    g = seen.given
    design = with_intercept(g.x)
    return np.linalg.solve(design[3:].T, -design[:3].T @ g.e)[1]


@solved("83db4b0b")
def ols_weakest_assumptions(seen):
    return judged(
        seen.text.split("guarantees that")[1],
        {
            "None at all": [
                "times the residuals",
                "passes through",
                "sum to zero",
                "weighted sum",
                "same average",
            ],
            "Mean zero": [
                "expected value of zero",
                "is unbiased",
                "are unbiased",
                "same expected value",
            ],
            "Mean zero and equal variances": ["expected squared error", "have the same variance"],
            "Mean zero, equal variances and independence": ["no other linear", "has variance σ²"],
            "Mean zero, equal variances, independence and normality": [
                "within 1.96",
                "exactly a normal",
                "as likely to be above",
            ],
        },
    )


@solved("b0be2bf8")
def ols_refit_after_correction(seen):
    """The fit is linear in the responses, so the correction adds a fitted line of its own."""
    g = seen.given
    others_mean = (g.n * g.xbar - g.x1) / (g.n - 1)
    others_sxx = (g.n - 1) * g.sx**2 - (g.x1 - g.xbar) ** 2 * g.n / (g.n - 1)
    x = np.append(sample_with(g.n - 1, others_mean, np.sqrt(others_sxx / (g.n - 2))), g.x1)
    correction = np.append(np.zeros(g.n - 1), g.actual - g.entered)
    return (fit(correction, x).params + np.array([g.b0, g.b1])) @ [1, g.x0]


@solved("4676b391")
def ols_variance_against_a_shortcut(seen):
    g = seen.given
    run = g.x[-g.m :].mean() - g.x[: g.m].mean()
    weights = np.linalg.pinv(with_intercept(g.x))[1]
    return (2 / g.m / run**2) / (weights @ weights)
