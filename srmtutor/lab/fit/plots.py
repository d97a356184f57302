"""The plot of a model's fit, and that of its residuals."""

import numpy as np
from numpy.typing import NDArray

from srmtutor.lab.fit.inference import Model
from srmtutor.lab.series import series
from srmtutor.model.blocks import Plot
from srmtutor.stats import Array

# More points than this would fill a plot in characters solid, and hide where most of them lie.
MOST_POINTS = 120
_GROUPS = 20


def fit_plot(model: Model) -> Plot:
    """Plot the response against the one predictor, or else against the fitted values."""
    response = model.data.response
    if model.comparison.is_polynomial:
        label = model.predictors[0].name
        across = model.predictors[0].values
        grid = np.linspace(across.min(), across.max(), 81)
        curve = series(grid, np.array([model.fit_at([x]) for x in grid]))
    else:
        label = "Fitted value"
        across = response.values - model.residuals
        ends = np.array([across.min(), across.max()])
        curve = series(ends, ends)
    rows = _rows_shown(across, response.values)
    return Plot(
        label, response.name, (series(across[rows], response.values[rows], "points"), curve)
    )


def residual_plot(model: Model) -> Plot:
    """Plot the residuals against the fitted values. With many rows, a line joins their means."""
    fitted = model.data.response.values - model.residuals
    rows = _rows_shown(fitted, model.residuals)
    plotted = [series(fitted[rows], model.residuals[rows], "points")]
    if len(fitted) > MOST_POINTS:
        # Rows with one fitted value stay together, or their order in the file would show.
        places = np.round(fitted / model.s, 6)
        edges = np.quantile(places, np.arange(1, _GROUPS) / _GROUPS)
        groups = np.searchsorted(edges, places, side="right")
        counts = np.bincount(groups)
        across, up = (
            np.bincount(groups, each)[counts > 0] / counts[counts > 0]
            for each in (fitted, model.residuals)
        )
        plotted.append(series(across, up))
    return Plot("Fitted value", "Residual", tuple(plotted), levels=(0.0,))


def caption(model: Model) -> str:
    """Say what the plots leave out, if they leave out anything."""
    if model.data.n <= MOST_POINTS:
        return ""
    return (
        f"Each plot shows about {MOST_POINTS} of the {model.data.n:,} rows, the most extreme "
        "among them. The line among the residuals joins the means of groups of all the rows."
    )


def _rows_shown(across: Array, up: Array) -> NDArray[np.intp]:
    """Choose every row, or else the extremes and a sample that is spread evenly across."""
    if len(across) <= MOST_POINTS:
        return np.arange(len(across))
    # Ties are shuffled, so that a file sorted by its response gives no false pattern.
    shuffled = np.random.default_rng(0).permutation(len(across))
    order = shuffled[np.argsort(across[shuffled], kind="stable")]
    evenly = np.linspace(0, len(order) - 1, MOST_POINTS - 2).astype(int)
    return np.unique([*order[evenly], up.argmin(), up.argmax()])
