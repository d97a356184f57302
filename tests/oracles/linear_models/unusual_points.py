import numpy as np

from tests.oracles.displays import plotted
from tests.oracles.least_squares import first_row_with, fit
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase, chosen, truths_of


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


@solved("e9a892eb")
def choose_action_for_unusual_point(seen):
    return chosen(
        seen,
        {
            "Correct": ["age of 350", "keyed in", "typing error", "square feet", "failed to load"],
            "dummy": ["annual promotion", "went to trial", "sprinklers", "hurricane"],
            "Keep": ["barely moves", "just over the cutoff", "hardly depend", "nothing in common"],
            "logarithm": ["doubling of assets", "City population", "sums insured", "Payrolls"],
            "Remove": ["fleet of buses", "hotel", "newborn", "made-up", "reinsurance treaty"],
        },
    )


@solved("eabcb4a4")
def slope_change_from_deleting_a_point(seen):
    g = seen.given
    gram = np.array([[g.n, g.sum_x], [g.sum_x, g.sum_xx]])
    moments = np.array([g.sum_y, g.sum_xy])
    row = np.array([1, g.x0])
    without = np.linalg.solve(gram - np.outer(row, row), moments - g.y0 * row)
    return without[1] - np.linalg.solve(gram, moments)[1]


@solved("ff1b9cc8")
def statements_on_diagnostics(seen):
    g = seen.given
    variances = g.s**2 * (1 - g.h)
    movement = g.h * (g.e / (1 - g.h)) ** 2
    return truths_of(
        seen,
        {
            "observation 2 is more than 10/n": movement[1] / ((g.k + 1) * g.s**2) > 10 / g.n,
            "Deleting observation 3": movement[2] > movement[3],
            "residual 1 has a larger variance": variances[0] > variances[2],
            "three times the average": g.h[1] > 3 * (g.k + 1) / g.n,
            "twice its own": g.e[0] ** 2 > 4 * variances[0],
        },
    )
