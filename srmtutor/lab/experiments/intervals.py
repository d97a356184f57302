"""Two intervals: their bands on one data set, and their coverage over many."""

from collections.abc import Iterator

import numpy as np

from srmtutor.lab.datasets import one_dataset
from srmtutor.lab.experiments.experiment import Dial, Experiment, Result
from srmtutor.lab.intervals import Coverage, measure_coverage, true_line
from srmtutor.lab.polynomials import EDGE, bands, evenly_spaced
from srmtutor.lab.series import series
from srmtutor.model.blocks import Listing, Plot

DATASETS = 10_000
_PLACES = np.arange(6.0)
_GUESSES = (0.95, 0.75, 0.5, 0.3)


def run(seed: int, n: int, level: float, bends: bool) -> Iterator[Result]:
    """Plot both bands on one data set, and count their coverage over many."""
    plot = _plot(seed, n, level, bends)
    for held in measure_coverage(n, _PLACES, level, bends, DATASETS, seed):
        yield Result(
            held.datasets / DATASETS,
            (plot, _table(held)),
            f"At x = 0, the confidence interval (CI) held the true mean in "
            f"{held.confidence_of_mean[0]:.1%} of {held.datasets:,} data sets, and a new y in "
            f"{held.confidence_of_new[0]:.1%}. The prediction interval (PI) held a new y in "
            f"{held.prediction_of_new[0]:.1%}.",
            int(abs(held.confidence_of_new[0] - np.array(_GUESSES)).argmin()),
        )


def _plot(seed: int, n: int, level: float, bends: bool) -> Plot:
    design = evenly_spaced(n, 1)
    grid = np.linspace(-EDGE, _PLACES[-1], 57)
    y = one_dataset(true_line(design.x), 1.0, seed)
    band = bands(design, y, grid, level)
    edges = (
        series(grid, band.fit + side * width, label=label)
        for label, width in (("CI", band.confidence), ("PI", band.prediction))
        for side in (1, -1)
    )
    truth = series(_PLACES, true_line(_PLACES, bends), "points", "true mean")
    return Plot("x", "y", (series(design.x, y, "points", "data"), *edges, truth))


def _table(held: Coverage) -> Listing:
    shares = zip(
        held.confidence_of_mean, held.prediction_of_new, held.confidence_of_new, strict=True
    )
    lines = ["How often each interval held", "", "      CI:     PI:     CI:"]
    lines.append("x    mean   new y   new y")
    for x, row in zip(_PLACES, shares, strict=True):
        if x in (0, EDGE + 1):
            lines.append(("─ outside the data " if x else "─ among the data ").ljust(25, "─"))
        lines.append(f"{x:.0f}" + "".join(f"{share:8.1%}" for share in row))
    return Listing("\n".join(lines))


EXPERIMENT = Experiment(
    title="Two intervals",
    summary="Confidence and prediction bands, and how often each one holds",
    skills=("intervals-compare", "mean-response-interval", "prediction-interval"),
    setup="A straight line is fitted to 30 points from y = 4 + 0.3x plus normal noise, with x "
    "from -2 to 2. A 95% confidence interval for the mean response is built at x = 0, and one new "
    "observation is made there. All of this is repeated 10,000 times.",
    question="How often will the confidence interval hold the new observation?",
    predictions=tuple(f"About {guess:.0%} of the time" for guess in _GUESSES),
    dials=(
        Dial("n", "n", (5, 10, 30, 100, 300), 30),
        Dial("level", "Level", (0.8, 0.9, 0.95, 0.99), 0.95, ("80%", "90%", "95%", "99%")),
        Dial("bends", "Truth past x = 2", (False, True), False, ("straight", "bends")),
    ),
    run=run,
    suggestion="Raise n and see which band closes. Then let the truth bend past the data.",
    remember=(
        "A confidence interval is for the mean response at x. A prediction interval is for one "
        "new observation there, so it also allows for that observation's own error.",
        "At the same x and level the prediction interval is the wider, unless the fit is perfect. "
        "As the data grow, the confidence interval can shrink toward zero width. The prediction "
        "interval cannot, since the noise remains.",
        "For a straight-line fit, both are narrowest at the mean of the observed x values.",
        "Both assume that the model holds at x. Outside the data nothing has checked that, and "
        "if it fails there, coverage can fall far below the stated level.",
    ),
)
