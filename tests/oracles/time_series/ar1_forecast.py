import re

import numpy as np
from statsmodels.tsa.arima_process import arma2ma
from statsmodels.tsa.stattools import acf

from tests.oracles.exam_tables import table_t
from tests.oracles.forecasts import chained
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import upper_tails


def forecast_se(slope, s, steps):
    return s * np.linalg.norm(arma2ma([1, -slope], [1], steps))


@solved("2c43c5e3")
def ar1_chain_rule_forecast(seen):
    g = seen.given
    return chained(g.b0, g.b1, g.y, int(re.search(r"T \+ (\d+)", seen.text)[1]))


@solved("f0c7cf1a")
def ar1_forecast_standard_error(seen):
    g = seen.given
    return forecast_se(g.b1, np.sqrt(g.s2), g.k)


@solved("b792ffd4")
def ar1_two_step_interval(seen):
    g = seen.given
    forecast = chained(g.b0, g.b1, g.y, 2)
    half = table_t(g.size - 3, *upper_tails(seen)) * forecast_se(g.b1, g.s, 2)
    return forecast - half, forecast + half


@solved("4b5a5d10")
def ar1_distant_forecast_from_two(seen):
    g = seen.given
    slope, intercept = np.polyfit([g.y, g.f1], [g.f1, g.f2], 1)
    return chained(intercept, slope, g.y, g.k)


@solved("8b54620a")
def ar1_forecast_from_series(seen):
    y = seen.given.values
    slope = acf(y, nlags=1)[1]
    return chained(y.mean() * (1 - slope), slope, y[-1], seen.given.k)


@solved("d9180e23")
def ar1_interval_from_summaries(seen):
    g = seen.given
    slope, df = g.products / g.squares, g.size - 3
    half = table_t(df, *upper_tails(seen)) * forecast_se(slope, np.sqrt(g.sse / df), 3)
    return chained(g.ybar * (1 - slope), slope, g.y, 3) + half


@solved("4238de58")
def ar1_third_interval_from_two(seen):
    g = seen.given
    first, second = (g.low1 + g.high1) / 2, (g.low2 + g.high2) / 2
    slope = root(lambda b: forecast_se(b, g.high1 - first, 2) - (g.high2 - second), 0, 1)
    return second + slope * (second - first) + forecast_se(slope, g.high1 - first, 3)
