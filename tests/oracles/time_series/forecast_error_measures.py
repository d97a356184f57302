import numpy as np
import pandas as pd
from sklearn.metrics import mean_absolute_error, mean_absolute_percentage_error, mean_squared_error

from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("e4490f75")
def holdout_mae(seen):
    return mean_absolute_error(seen.given.y, seen.given.f)


@solved("dba695d7")
def trend_holdout_mape(seen):
    g = seen.given
    t = g.n + 1 + np.arange(len(g.y))
    return 100 * mean_absolute_percentage_error(g.y, g.b0 + g.b1 * t)


@solved("12c87b35")
def random_walk_holdout_errors(seen):
    g = seen.given
    forecasts = pd.Series(g.y).shift(fill_value=g.latest) + g.drift
    return np.mean(g.y - forecasts), mean_squared_error(g.y, forecasts)


@solved("01b6d724")
def holdout_mpe_from_missing_value(seen):
    g = seen.given
    y = np.append(g.known, root(lambda last: np.mean([*g.known, last] - g.f) - g.me, -1e4, 1e4))
    return 100 * np.mean(1 - g.f / y)


@solved("7f101a7a")
def compare_walk_and_trend_holdout(seen):
    y, n = seen.given.y, seen.given.n
    t = np.arange(len(y))
    trend = np.polyval(np.polyfit(t[:n], y[:n], 1), t[n:])
    walk = y[n - 1 : -1] + np.diff(y[:n]).mean()
    return mean_squared_error(y[n:], trend) - mean_squared_error(y[n:], walk)


@solved("d2bf3c90")
def statements_on_two_forecasts(seen):
    g = seen.given
    a, b = g.y - g.fa, g.y - g.fb
    return truths_of(
        seen,
        {
            "lower mean absolute": abs(a).mean() < abs(b).mean(),
            "is positive": a.mean() > 0,
            "lower mean square": b @ b < a @ a,
            "percentage": 100 * mean_absolute_percentage_error(g.y, g.fb) > g.limit,
            "closer to 0": abs(b.mean()) < abs(a.mean()),
        },
    )
