import numpy as np
from scipy import stats

from tests.oracles.displays import plotted
from tests.oracles.stamp import solved


def trend(y):
    return stats.linregress(np.arange(len(y)), y)


def spread_changes(y):
    """Whether the scatter about a line in one outer third is well over twice that in the other."""
    line = trend(y)
    residuals = y - line.intercept - line.slope * np.arange(len(y))
    early, _, late = (part.std() for part in np.array_split(residuals, 3))
    return max(early, late) > 2.3 * min(early, late)


@solved("409cc110")
def read_series_plot(seen):
    y = plotted(seen).y
    explained = trend(y).rvalue ** 2
    about_a_step = min(k * y[:k].var() + (len(y) - k) * y[k:].var() for k in range(5, len(y) - 5))
    if about_a_step < 0.6 * (1 - explained) * len(y) * y.var():
        return seen.choice("One jump")
    mean = "Trending mean" if explained > 0.35 else "Constant mean"
    return seen.choice(mean, "changing variance" if spread_changes(y) else "constant variance")


@solved("57856701")
def read_differences_plot(seen):
    changes = plotted(seen).y
    if trend(changes).rvalue ** 2 > 0.35:
        return seen.choice("changes trend")
    if spread_changes(changes):
        return seen.choice("fan out")
    if stats.ttest_1samp(changes, 0).pvalue > 0.01:
        return seen.choice("no drift")
    return seen.choice("upward" if changes.mean() > 0 else "downward")


@solved("b8ab1c08")
def points_outside_control_limits(seen):
    g = seen.given
    y = np.concatenate([series.y for series in seen.shown("plot")[0].series])
    return np.sum((y - g.center) ** 2 > 9 * g.variance)


@solved("4c698467")
def read_xbar_or_r_chart(seen):
    line = trend(plotted(seen).y)
    if line.pvalue > 0.001:
        return seen.choice("no instability")
    watched = "variability" if "R chart" in seen.text else "mean"
    return seen.choice(watched, "rising" if line.slope > 0 else "falling")


@solved("cf66404f")
def group_chart_limit_from_data(seen):
    y = seen.given.y
    points = np.ptp(y, axis=1) if "R chart" in seen.text else y.mean(axis=1)
    return points.mean() + 3 * points.std(ddof=1)


@solved("b6784e09")
def control_limits_for_a_list(seen):
    g = seen.given
    return np.count_nonzero(np.abs(g.y - g.center) > 3 * g.s)
