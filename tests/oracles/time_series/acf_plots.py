import numpy as np
from statsmodels.tsa.arima_process import arma_acf

from tests.oracles.displays import plotted
from tests.oracles.stamp import solved


@solved("aeca4113")
def match_acf_to_model(seen):
    r = plotted(seen).y
    lags = np.arange(1, len(r) + 1)
    patterns = {
        "White noise": 0 * lags,
        "near 0.6": 0.6**lags,
        "near -0.6": (-0.6) ** lags,
        "random walk": 1 - 0.04 * lags,
        "period 4": np.where(lags % 4, -0.2, 0.6),
    }
    return seen.choice(min(patterns, key=lambda name: np.linalg.norm(r - patterns[name])))


@solved("1949f7e9")
def count_significant_autocorrelations(seen):
    return np.sum(seen.given.n * seen.given.r**2 > 4)


@solved("d59f49d8")
def acf_against_ar1_pattern(seen):
    g = seen.given
    return g.r[g.k - 1] - arma_acf([1, -g.r[0]], [1], g.k + 1)[g.k]


@solved("cfdef1d9")
def forecast_from_acf_plot(seen):
    given = seen.given
    first = given.r[0]
    if abs(first) < 2 / np.sqrt(given.n):
        return given.average
    if first > 0.9:
        drift = (given.latest - given.start) / (given.n - 1)
        return given.latest + given.h * drift
    forecast = given.latest
    for _ in range(given.h):
        forecast = given.average * (1 - first) + first * forecast
    return forecast
