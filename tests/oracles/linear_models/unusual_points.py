import numpy as np

from tests.oracles.displays import plotted
from tests.oracles.least_squares import first_row_with, fit
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, chosen


@solved("8e3e3c18")
def classify_point_from_diagnostics(seen):
    g = seen.given
    row = first_row_with(g.n, g.k, leverage=g.h, residual=g.e, sse=g.s**2 * (g.n - g.k - 1))
    outlier = abs(row.resid_studentized_internal[0]) > 2
    if g.h > 3 * row.hat_matrix_diag.mean():
        return seen.choice("Both" if outlier else "but not an outlier")
    return seen.choice("An outlier, but" if outlier else "Neither")


@solved("05c1fd67")
def spot_the_unusual_point(seen):
    (plot,) = seen.shown("plot")
    x, y = plotted(seen)
    influence = fit(y, x).get_influence()
    leverage = influence.hat_matrix_diag
    slope_change = np.abs((x - x.mean()) * influence.resid_press)
    low_leverage_size = np.abs(influence.resid_studentized_internal) * (leverage < leverage.mean())
    score = by_phrase(
        seen,
        {
            "low leverage": low_leverage_size,
            "the slope most": slope_change,
            "highest leverage": leverage,
        },
    )
    point = x[score.argmax()], y[score.argmax()]
    (numbered,) = (each for each in plot.series if each.names)
    return int(numbered.names[list(zip(numbered.x, numbered.y, strict=True)).index(point)])


@solved("c48d79db")
def choose_action_for_unusual_point(seen):
    return chosen(
        seen,
        {
            "Correct": ["age of 350", "keyed in"],
            "dummy": ["annual promotion", "went to trial"],
            "Keep": ["barely moves", "just over the cutoff"],
            "logarithm": ["doubling of assets", "City population"],
            "Remove": ["fleet of buses", "hotel"],
        },
    )
