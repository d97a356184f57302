import numpy as np

from tests.oracles.forecasts import smoothed
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen, truths_of


@solved("3355ba8c")
def choose_smoothing_method(seen):
    return chosen(
        seen,
        {
            "Single exponential": ["going back in time", "of its error"],
            "mean of all": ["never to change"],
            "latest observation": ["random walk"],
            "moving average": ["then not at all", "0 on the rest"],
            "Double exponential": ["climbs steadily", "always too high"],
        },
    )


@solved("1c46e8b5")
def exponential_weight_on_recent_values(seen):
    return smoothed(0, np.ones(seen.given.m), seen.given.w)[-1]


@solved("ba29165a")
def statements_on_smoothed_series(seen):
    g = seen.given
    w = (g.y - g.s1) / (g.y - g.old1)
    gap = g.s1 - smoothed(g.old2, [g.s1], w)[-1]
    excess = gap + 3 * gap * (1 - w) / w
    return truths_of(
        seen,
        {
            "intercept": g.s1 + gap > g.claimed,
            "is negative": gap < 0,
            "is positive": gap > 0,
            "forecasts less": excess < 0,
            "forecasts more": excess > 0,
            "more than half": 1 - w > 0.5,
            "less heavily": g.rival < w,
            "more heavily": g.rival > w,
        },
    )
