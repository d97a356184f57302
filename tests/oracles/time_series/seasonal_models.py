import pandas as pd

from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("a0f90ce2")
def choose_seasonal_model(seen):
    return chosen(
        seen,
        {
            "sines and cosines": ["one smooth wave", "amplitude"],
            "autoregression": ["same quarter of the last two", "lags 12, 24 and 36"],
            "two-parameter": ["no cycle"],
            "binary variables": ["unrelated peaks", "each quarter's difference"],
            "Holt-Winters": ["that all drift"],
        },
    )


@solved("2a63840e")
def seasonal_autoregression_forecast(seen):
    g = seen.given
    y = list(g.y)
    while len(y) < g.target:
        y.append(g.b0 + g.b1 * y[-4] + g.b2 * y[-8])
    return y[-1]


@solved("cf07ac2a")
def holt_winters_forecast(seen):
    g = seen.given
    quarter = (pd.Period(f"2000Q{g.now}") + g.h).quarter
    return g.b0 + g.b1 * g.h + g.effects[quarter - 1]
