import numpy as np
import pandas as pd

from tests.oracles.stamp import solved


@solved("c28d9317")
def quadratic_trend_forecast(seen):
    g = seen.given
    return np.polyval([g.b2, g.b1, g.b0], g.n + g.lead)


@solved("9535aa42")
def seasonal_indicator_forecast(seen):
    g = seen.given
    t = len(pd.period_range(f"{g.start}Q1", f"{g.year}Q{g.quarter}", freq="Q"))
    return g.b0 + g.b1 * t + g.effect @ (np.arange(1, 4) == g.quarter)


@solved("320909d8")
def regime_log_trend_forecast(seen):
    g = seen.given
    t = g.n + g.lead
    z = t >= g.change
    return np.exp(g.b0 + g.b1 * t + g.b2 * z + g.b3 * z * (t - g.change))


@solved("2eb5de95")
def multiplicative_trend_from_forecasts(seen):
    g = seen.given
    line = np.polyfit([1, 2], [g.f1, g.f2] / g.factor[:2], 1)
    return np.polyval(line, g.quarter) * g.factor[g.quarter - 1]


@solved("8807a507")
def adjust_fit_and_forecast(seen):
    g = seen.given
    t = np.arange(len(g.y))
    target = t[-1] + g.lead
    return np.polyval(np.polyfit(t, g.y / g.factor[t % 4], 1), target) * g.factor[target % 4]


@solved("4057a6a0")
def annual_total_from_seasonal_trend(seen):
    g = seen.given
    t = 4 * (g.years + g.ahead - 1) + np.arange(1, 5)
    return np.sum(g.b[0] + g.b[1] * t + [0, *g.b[2:]])
