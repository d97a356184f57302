import re

import numpy as np

from tests.oracles.stamp import solved


@solved("d6b9711d")
def walk_and_trend_forecast_gap(seen):
    g = seen.given
    through_the_ends = np.polyfit([1, g.n], [g.earliest, g.latest], 1)
    return np.polyval(through_the_ends - [g.b1, g.b0], g.n + g.lead)


@solved("e00d2e7b")
def walk_or_trend_property(seen):
    (pair,) = (
        pair
        for phrase, pair in {
            "forecasting t steps": ("σ²", "tσ²"),
            "covariance": ("0", "tσ²"),
            "given the value": ("σ²", "σ²"),
            "variance of yₜ, seen": ("σ²", "tσ²"),
            "for t above 1": ("2σ²", "σ²"),
            "from time 1 to": ("2σ²", "tσ²"),
        }.items()
        if re.search(rf"\b{phrase}", seen.text)
    )
    return "{} in Model 1, and {} in Model 2".format(*pair)
