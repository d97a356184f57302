import numpy as np

from tests.oracles.forecasts import smoothed
from tests.oracles.stamp import solved


def line_forecast(once, twice, w, lead):
    """From the line whose smoothed values these are: each pass lags it by w/(1 - w) periods."""
    lag = w / (1 - w)
    return np.polyval(np.polyfit([-lag, -2 * lag], [once, twice], 1), lead)


@solved("ac5bccf6")
def double_smoothing_forecast(seen):
    g = seen.given
    return line_forecast(g.s1, g.s2, g.w, g.h)


@solved("046e6ebe")
def double_smoothing_update_and_forecast(seen):
    g = seen.given
    once = smoothed(g.old1, [g.y], g.w)[-1]
    return line_forecast(once, smoothed(g.old2, [once], g.w)[-1], g.w, g.target - 20)


@solved("6992bbf1")
def double_less_single_forecast(seen):
    g = seen.given
    once = smoothed(g.s29, [g.y30], g.w)
    return line_forecast(once[-1], smoothed(g.d28, once, g.w)[-1], g.w, g.h) - once[-1]


@solved("0c4de2a2")
def smoothed_value_from_double_forecasts(seen):
    g = seen.given
    line = np.polyval(np.polyfit([g.near, g.far], [g.f1, g.f2], 1), np.arange(-400, 1))
    return smoothed(line[0], line[1:], g.w)[-1]


@solved("d18eae0c")
def double_smoothing_from_series(seen):
    g = seen.given
    once = smoothed(g.start, [g.y1, g.y2, g.y3], g.w)[1:]
    return line_forecast(once[-1], smoothed(g.start, once, g.w)[-1], g.w, g.target - 3)


@solved("cc9306ea")
def double_smoothing_revise_forecast(seen):
    g = seen.given
    y = [*(g.level + g.slope * np.arange(-400, 1)), g.y]
    once = smoothed(y[0], y, g.w)[1:]
    return line_forecast(once[-1], smoothed(y[0], once, g.w)[-1], g.w, g.target - 12)
