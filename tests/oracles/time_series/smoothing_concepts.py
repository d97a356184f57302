import numpy as np

from tests.oracles.forecasts import smoothed
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("1482cda2")
def choose_smoothing_method(seen):
    return chosen(
        seen,
        {
            "Single exponential": ["1, 0.8, 0.64", "fixed fraction"],
            "mean of all": ["never to change"],
            "latest observation": ["random walk"],
            "moving average": ["count equally", "0 on the rest"],
            "Double exponential": ["climbs steadily", "always too high"],
        },
    )


@solved("1c46e8b5")
def exponential_weight_on_recent_values(seen):
    return smoothed(0, np.ones(seen.given.m), seen.given.w)[-1]
