import numpy as np
from scipy import stats

from tests.oracles.displays import plotted
from tests.oracles.least_squares import fit, line_with
from tests.oracles.stamp import solved


def spread_ratio(residuals):
    """The spread of the last third over that of the first."""
    first, _, last = np.array_split(residuals, 3)
    return np.sqrt(np.mean(last**2) / np.mean(first**2))


def has_lone_outlier(residuals):
    *_, second, largest = np.sort(np.abs(residuals))
    return largest > 2 * second


@solved("e15264a4")
def read_residuals_against_fitted(seen):
    fitted, residuals = plotted(seen)
    if has_lone_outlier(residuals):
        return seen.choice("outlier")
    if fit(residuals, fitted, fitted**2).rsquared > 0.5:
        return seen.choice("not linear")
    ratio = spread_ratio(residuals)
    return seen.choice("rises with" if ratio > 2 else "falls" if ratio < 0.5 else "Nothing")


@solved("5ebf8cd1")
def read_normal_qq_plot(seen):
    _, residuals = plotted(seen)
    skewness, excess = stats.skew(residuals), stats.kurtosis(residuals)
    if abs(skewness) > 0.8:
        return seen.choice("right" if skewness > 0 else "left")
    return seen.choice("heavier" if excess > 0.7 else "lighter" if excess < -1 else "Close")


@solved("d0dc715b")
def read_residuals_in_time_order(seen):
    _, residuals = plotted(seen)
    if has_lone_outlier(residuals):
        return seen.choice("outlier")
    ratio = spread_ratio(residuals)
    if not 0.5 < ratio < 2:
        return seen.choice("grows" if ratio > 1 else "shrinks")
    lag_one = np.corrcoef(residuals[1:], residuals[:-1])[0, 1]
    assert abs(lag_one) > 0.4
    return seen.choice("Positive" if lag_one > 0 else "Negative")


@solved("a3bfab74")
def t_statistic_without_duplicates(seen):
    g = seen.given
    single = line_with(g.rows // 2, slope=0)
    doubled = fit(np.tile(single.model.endog, 2), np.tile(single.model.exog[:, 1], 2))
    return g.b1 / (g.se * single.bse[1] / doubled.bse[1])
