import numpy as np

from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, numbers_in, truths_of


@solved("d6b9711d")
def walk_and_trend_forecast_gap(seen):
    g = seen.given
    through_the_ends = np.polyfit([1, g.n], [g.earliest, g.latest], 1)
    return np.polyval(through_the_ends - [g.b1, g.b0], g.n + g.lead)


@solved("b0e9816c")
def walk_or_trend_property(seen):
    asked = seen.text.split("Determine")[1]
    times = numbers_in(asked)
    trend, walk = by_phrase(
        seen,
        {
            "forecasting": (1, times[0]),
            "covariance": (0, times[0]),
            "given its value": (1, times[0] - times[-1]),
            f"at time {times[0]:g}, seen": (1, times[0]),
            "the change in y": (2, times[-1] - times[0]),
        },
    )
    return f"{trend * seen.given.v:g} in Model 1, and {walk * seen.given.v:g} in Model 2"


@solved("0c3fd7ca")
def statements_on_walk_and_trend(seen):
    g = seen.given
    return truths_of(
        seen,
        {
            "higher forecast": g.latest + g.lead * g.b1 > g.b0 + g.b1 * (g.n + g.lead),
            "wider": g.lead * g.v2 > g.v1,
            "the larger variance": g.n * g.v2 > g.v1,
            "no larger": g.n * g.v2 <= g.v1,
            "different means": False,
            "same mean": True,
            "Model 2 only": True,
            "in both": False,
        },
    )
