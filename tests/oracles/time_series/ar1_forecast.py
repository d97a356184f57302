import re

import numpy as np
from statsmodels.tsa.arima_process import arma2ma

from tests.oracles.exam_tables import table_t
from tests.oracles.forecasts import chained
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
