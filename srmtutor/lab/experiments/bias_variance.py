"""Bias and variance, with training and test error, against flexibility."""

from collections.abc import Iterator

import numpy as np

from srmtutor.lab.bias_variance import Errors, decompose
from srmtutor.lab.experiments.experiment import MAX_DEGREE, NOISE, Dial, Experiment, Result
from srmtutor.lab.series import series
from srmtutor.model.blocks import Listing, Plot

_DEGREES = np.arange(1.0, MAX_DEGREE + 1)
_AXIS = "Degree (flexibility)"
_TICKS = (2, 4, 6, 8, 10, 12)


def run(seed: int, n: int, noise: float, datasets: int) -> Iterator[Result]:
    """Plot each degree's errors, as they settle over more and more data sets."""
    for errors in decompose(n, noise, MAX_DEGREE, datasets, seed):
        best = int(errors.test.argmin())
        totals = (
            series(_DEGREES, errors.test, label="test"),
            series(_DEGREES, errors.training, label="train"),
        )
        parts = (
            series(_DEGREES, errors.squared_bias, label="bias²"),
            series(_DEGREES, errors.variance, label="var"),
        )
        yield Result(
            errors.datasets / datasets,
            (
                Plot(_AXIS, "Mean squared error (╌╌ is σ²)", totals, (noise**2,), x_ticks=_TICKS),
                Plot(_AXIS, "Squared bias and variance", parts, x_ticks=_TICKS),
                _table(errors, best),
            ),
            f"Over {errors.datasets:,} data sets, test error is lowest at degree {best + 1}, "
            f"where it is {errors.test[best]:.2f}. Up to simulation error, that is bias² "
            f"{errors.squared_bias[best]:.2f} + variance {errors.variance[best]:.2f} + "
            f"σ² {noise**2:.2f}.",
            _came_true(best + 1),
        )


def _came_true(best_degree: int) -> int:
    """Give the position of the prediction that the best degree bears out."""
    if best_degree == MAX_DEGREE:
        return 0
    return 1 if best_degree == 1 else 2


def _table(errors: Errors, best: int) -> Listing:
    columns = errors.squared_bias, errors.variance, errors.training, errors.test
    rows = [
        f"{degree:3}" + "".join(f"{value:7.2f}" for value in row)
        for degree, row in enumerate(np.column_stack(columns), 1)
    ]
    rows[best] += "*"
    return Listing("\n".join(["Deg  Bias²    Var  Train   Test", *rows]))


EXPERIMENT = Experiment(
    title="Bias and variance",
    summary="Both, with training and test error, against flexibility",
    skills=("bias-variance-tradeoff", "train-test-error-curves", "bias-variance-decomposition"),
    setup="Each of 1,000 data sets has 20 points from a sine wave plus normal noise. Polynomials "
    "of degrees 1 to 12 are fitted to each, and tested on new responses at the same values of x.",
    question="As the degree rises from 1 to 12, what will the average test error do?",
    predictions=("Fall, to its lowest at degree 12", "Rise, from degree 1", "Fall, and then rise"),
    dials=(
        Dial("n", "n", (15, 20, 30, 100, 300), 20),
        NOISE,
        Dial("datasets", "Data sets", (100, 1000, 10_000, 100_000), 1000),
    ),
    run=run,
    suggestion="Watch the best degree move as you add noise, and as you add data.",
    remember=(
        "Expected test mean squared error is squared bias plus variance plus the irreducible "
        "error σ², so it is never below σ².",
        "As flexibility grows, squared bias tends to fall and variance to rise. Expected test "
        "error is lowest where their sum is.",
        "Training error never rises as terms are added to a least-squares fit, and it can fall "
        "below σ². It tends to understate test error.",
        "Less noise or more data lowers the variance, which tends to suit a more flexible fit.",
    ),
)
