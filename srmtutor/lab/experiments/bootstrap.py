"""Bootstrap: refitted curves from one data set, beside the formula's band."""

from collections.abc import Iterator

import numpy as np

from srmtutor.lab.bootstrap import resample
from srmtutor.lab.criteria import TRUE_DEGREE, true_cubic
from srmtutor.lab.datasets import one_dataset
from srmtutor.lab.experiments.experiment import NOISE, Dial, Experiment, Result
from srmtutor.lab.polynomials import EDGE, bands, evenly_spaced
from srmtutor.lab.series import series
from srmtutor.model.blocks import Listing, Plot
from srmtutor.render.layout.ticks import round_ticks
from srmtutor.stats import Array

_GRID = np.linspace(-EDGE, EDGE, 41)
_MIDDLE = len(_GRID) // 2


def run(seed: int, degree: int, n: int, noise: float, resamples: int) -> Iterator[Result]:
    """Plot refits of one data set beside the formula's band, as the resamples add up."""
    design = evenly_spaced(n, degree)
    y = one_dataset(true_cubic(design.x), noise, seed)
    band = bands(design, y, _GRID)
    edges = np.array([band.fit - band.confidence, band.fit + band.confidence])
    for spread in resample(design, y, _GRID, resamples, seed):
        plotted = np.concatenate([y, edges.ravel(), spread.curves.ravel()])
        ticks = tuple(round_ticks(float(plotted.min()), float(plotted.max()), most=6))
        refits = tuple(series(_GRID, curve) for curve in spread.curves)
        formula = (series(design.x, y, "points"), *(series(_GRID, edge) for edge in edges))
        errors = spread.standard_error, band.standard_error
        left, middle, right = (
            f"{errors[0][at]:.2f} ({errors[1][at]:.2f})" for at in (0, _MIDDLE, -1)
        )
        yield Result(
            spread.resamples / resamples,
            (
                Plot("x", f"The first {len(refits)} refits", refits, y_ticks=ticks),
                Plot("x", "The formula's 95% confidence band", formula, y_ticks=ticks),
                _table(*errors),
            ),
            f"The fit's standard error from {spread.resamples:,} refits, with the formula's in "
            f"parentheses, is {left} at x = -2, {middle} at x = 0 and {right} at x = 2.",
            round(abs(float(_GRID[spread.standard_error.argmax()]))),
        )


def _table(bootstrap: Array, formula: Array) -> Listing:
    rows = (
        f"{x:4.1f}{first:11.2f}{second:9.2f}"
        for x, first, second in np.column_stack([_GRID, bootstrap, formula])[::5]
    )
    return Listing("\n".join(["The fit's standard error", "", "   x  Bootstrap  Formula", *rows]))


EXPERIMENT = Experiment(
    title="Bootstrap",
    summary="Curves refitted to resamples of one data set, beside the formula's band",
    skills=("polynomial-inference", "bagging-concepts"),
    setup="There is one data set, of 30 points from a cubic plus normal noise, with x from -2 to "
    "2. A resample draws 30 of its rows with replacement. A cubic is refitted to each of 1,000 "
    "resamples.",
    question="Where will the refitted curves differ most from one another?",
    predictions=(
        "In the middle, near x = 0",
        "At a turn of the curve, near x = -1 or 1",
        "At an end, near x = -2 or 2",
    ),
    dials=(
        Dial("degree", "Degree", (1, 2, 3, 4, 5, 6), TRUE_DEGREE),
        Dial("n", "n", (20, 30, 100, 300), 30),
        NOISE,
        Dial("resamples", "Refits", (100, 1000, 10_000), 1000),
    ),
    run=run,
    suggestion="Raise the degree and watch the ends. Then compare more refits with a larger n.",
    remember=(
        "A bootstrap sample draws n rows with replacement from the n observed. When n is large, "
        "it holds about 63% of them, some more than once.",
        "The standard deviation of the refits estimates the fit's standard error from one data "
        "set, with no formula for it.",
        "More refits make that estimate steadier, but add no information about the population. "
        "That takes more data.",
        "The spread of the refits measures variance, not bias. With too low a degree they can "
        "agree with one another and all miss the true curve.",
    ),
)
