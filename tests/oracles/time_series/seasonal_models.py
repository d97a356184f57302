import numpy as np
import pandas as pd

from tests.oracles.seen import within_tolerance
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("b174a9e4")
def choose_seasonal_model(seen):
    return chosen(
        seen,
        {
            "sines and cosines": ["climbed gradually", "broad, rounded"],
            "autoregression": ["gap a year earlier", "lags 12, 24 and 36"],
            "two-parameter": ["No month of the year"],
            "binary variables": ["150 in March", "Every December is"],
            "Holt-Winters": ["has wandered"],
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


@solved("d1b6f42e")
def holt_winters_update_and_forecast(seen):
    g = seen.given
    effect = g.effects[g.now - 1]
    # The error-correction form of the three updates.
    error = g.y - (g.level + g.slope + effect)
    level = g.level + g.slope + (1 - g.w1) * error
    slope = g.slope + (1 - g.w1) * (1 - g.w2) * error
    return level + 4 * slope + effect + g.w1 * (1 - g.w3) * error


@solved("fea5ff73")
@within_tolerance
def seasonal_wave_forecast(seen):
    g = seen.given
    t = 12 * (g.year - 1) + g.month
    angle = 2 * np.pi * t / 12
    return g.b0 + g.b1 * t + g.bs * np.sin(angle) + g.bc * np.cos(angle)
