"""Fit a degree: one data set, and every criterion's score for each degree."""

from bisect import bisect_left
from collections.abc import Iterator

import numpy as np

from srmtutor.lab.criteria import NAMES, TRUE_DEGREE, picks, scores, true_cubic
from srmtutor.lab.datasets import one_dataset
from srmtutor.lab.experiments.experiment import MAX_DEGREE, NOISE, Dial, Experiment, Result
from srmtutor.lab.polynomials import EDGE, evenly_spaced
from srmtutor.lab.series import series
from srmtutor.model.blocks import Listing, Plot
from srmtutor.stats import Array

_DECIMALS = {"r2": 3, "adjusted_r2": 3, "aic": 1, "aicc": 1, "bic": 1, "loocv": 2}


def run(seed: int, degree: int, n: int, noise: float) -> Iterator[Result]:
    """Plot one degree's fit to one data set, beside every degree's scores."""
    design = evenly_spaced(n, MAX_DEGREE)
    grid = np.linspace(-EDGE, EDGE, 81)
    y = one_dataset(true_cubic(design.x), noise, seed)
    scored = scores(design, y)
    picked = {name: int(pick) for name, pick in picks(scored).items()}
    curves = (
        series(design.x, y, "points"),
        series(grid, evenly_spaced(n, degree).predict(y, grid), label="the fit"),
        series(grid, true_cubic(grid), label="the truth"),
    )
    others = ", ".join(f"{NAMES[name]} {pick}" for name, pick in picked.items() if name != "r2")
    yield Result(
        1.0,
        (Plot("x", "y", curves), _table(scored, picked, degree)),
        f"R² picks degree {picked['r2']}. The other picks, each marked *, are: {others}. "
        "LOOCV is the leave-one-out mean squared error.",
        bisect_left((TRUE_DEGREE - 1, TRUE_DEGREE, MAX_DEGREE - 1), picked["r2"]),
    )


def _table(scored: dict[str, Array], picked: dict[str, int], shown: int) -> Listing:
    degrees = range(1, MAX_DEGREE + 1)
    columns = [["Deg", *(f"{'▶' if each == shown else ' '}{each:2}" for each in degrees)]]
    for name, values in scored.items():
        cells = [
            (">999" if name == "loocv" and value > 999 else f"{value:z.{_DECIMALS[name]}f}")
            + ("*" if each == picked[name] else " ")
            for each, value in zip(degrees, values, strict=True)
        ]
        cells.insert(0, NAMES[name].replace("Adjusted ", "Adj") + " ")
        columns.append([cell.rjust(max(map(len, cells))) for cell in cells])
    return Listing("\n".join(map(" ".join, zip(*columns, strict=True))))


EXPERIMENT = Experiment(
    title="Fit a degree",
    summary="One data set, its fitted polynomial, and six scores for each degree",
    skills=(
        "polynomial-degree",
        "r-squared",
        "adjusted-r-squared",
        "aicc",
        "loocv-press",
        "r-commands",
    ),
    setup="Thirty points come from a cubic, y = 2 - 3x + 0.5x² + x³, plus normal noise. "
    "Polynomials of degrees 1 to 12 are fitted to them by least squares.",
    question="Which degree will have the highest R²?",
    predictions=("Degree 1 or 2", "Degree 3, the true one", "One from 4 to 11", "Degree 12"),
    dials=(
        Dial("degree", "Degree", tuple(range(1, MAX_DEGREE + 1)), TRUE_DEGREE),
        Dial("n", "n", (20, 30, 50, 100, 200), 30),
        NOISE,
    ),
    run=run,
    suggestion="Raise the degree to 12, then ask for new data: the fit follows the noise.",
    remember=(
        "Adding a term to a least-squares fit never lowers R², so the highest R² is no way to "
        "choose a degree.",
        "Adjusted R², AIC, AICc and BIC charge for each term. Take the highest adjusted R², but "
        "the lowest AIC, AICc or BIC.",
        "Leave-one-out error scores each point by a fit that did not see it, so it can rise when "
        "a term is added. Take the lowest.",
        "The criteria can disagree, and each can pick another degree on another sample.",
    ),
)
