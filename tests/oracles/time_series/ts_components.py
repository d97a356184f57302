import numpy as np

from tests.oracles.displays import table_body
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("c5185a24")
def choose_time_trend_model(seen):
    """The model with the least BIC, among the five."""
    y = table_body(seen).ravel()
    t = np.arange(len(y))
    one, quarters = np.ones(len(y)), np.eye(4)[t % 4]

    def bic(*columns):
        design = np.column_stack(columns)
        residuals = y - design @ np.linalg.lstsq(design, y)[0]
        return len(y) * np.log(residuals @ residuals + len(y)) + 8 * design.shape[1]

    scores = {
        "errors alone": bic(one),
        "before-and-after": 8 + min(bic(one, t >= change) for change in t[2:-1]),
        "Quadratic": bic(one, t, t**2),
        "plus seasonal": bic(quarters, t),
        "times seasonal": bic(quarters, quarters * t[:, None]),
    }
    return seen.choice(min(scores, key=scores.get))


@solved("2ec3c195")
def lagged_causal_forecast(seen):
    g = seen.given
    far, near = (g.b0 + g.b1 * x for x in (g.a0 + g.a1 * (g.n + g.lead - 1), g.latest))
    return far - near


@solved("aacb03c6")
def statements_on_decomposed_series(seen):
    g = seen.given

    def mean(t):
        return (g.b0 + g.b1 * t) * g.factor[(t - 1) % 4]

    return truths_of(
        seen,
        {
            "adjustment raises": g.y / g.factor[(g.t - 1) % 4] > g.y,
            "is higher at": mean(g.t + 1) > mean(g.t),
            f"by more than {4 * g.b1}": mean(g.t + 4) - mean(g.t) > 4 * g.b1,
            "is not positive": g.y <= mean(g.t),
            "is positive": g.y > mean(g.t),
        },
    )
