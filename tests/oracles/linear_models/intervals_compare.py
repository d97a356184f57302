import numpy as np

from tests.oracles.exam_tables import table_t
from tests.oracles.least_squares import (
    line_with,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen, truths_of

PURPOSES = {
    "Confidence interval for a mean response": (
        "height of the true regression line",
        "very large number of",
        "whole population",
    ),
    "Prediction interval for a response": ("the next 30-year-old", "one particular new customer"),
    "Confidence interval for the slope": ("each extra year", "aged 51 and those aged 50"),
    "Confidence interval for the error variance": ("scatter about their own average",),
}


@solved("d115b094")
def which_interval_fits(seen):
    return chosen(
        seen,
        {
            "Prediction": [
                "credit limit",
                "middle 95%",
                "was lost",
                "one particular",
                "next 30-year-old",
                "prize winner",
            ],
            "mean response": [
                "expected spending of one",
                "long-run",
                "whole population",
                "break-even",
                "height of the true",
            ],
            "slope": [
                "gap in average",
                "at all",
                "manager's claim",
                "each extra year",
                "yearly rate",
            ],
            "error variance": ["mean squared error", "how widely"],
            "intercept": ["fixed part", "proportional"],
        },
    )


@solved("8e9dfa13")
def interval_width_gap(seen):
    g = seen.given
    line = line_with(g.n, sxx=(g.n - 1) * g.sx**2, sse=g.sse, xbar=g.xbar)
    new = line.get_prediction([1, g.x0])
    return 2 * table_t(g.n - 2, 0.025) * (new.se_obs[0] - new.se_mean[0])


@solved("1dce2eaf")
def prediction_limit_from_intervals_elsewhere(seen):
    g = seen.given
    noise = (g.new1 - g.fit1) ** 2 - (g.mean1 - g.fit1) ** 2
    return g.fit2 + np.sqrt(noise + (g.mean2 - g.fit2) ** 2)


@solved("1c6b699f")
def s_from_two_bands(seen):
    """At the mean of x, the squared ratio of the two widths is n + 1."""
    g = seen.given
    inner, outer = g.near - g.center, g.far - g.center
    n = round((outer / inner) ** 2 - 1)
    return np.sqrt(outer**2 - inner**2) / table_t(n - 2, 0.025)


@solved("72b0fd58")
def statements_on_two_bands(seen):
    g = seen.given
    (plot,) = seen.shown("plot")
    top = {name: max(max(s.y) for s in plot.series if s.label == name) for name in "PQ"}
    inner, outer = sorted(top, key=top.get)
    line = line_with(g.n, sxx=(g.n - 1) * g.sx**2, xbar=g.xbar)
    new = line.get_prediction([[1, g.xbar], [1, g.x1], [1, g.x2]])
    width = {inner: new.se_mean, outer: new.se_obs}
    ratio = new.se_obs / new.se_mean
    return truths_of(
        seen,
        {
            f"band {inner} tends": True,
            f"band {outer} tends": False,
            "times as wide": ratio[0] > g.times,
            f"Band {inner} is the one": False,
            f"Band {outer} is the one": True,
            f"wider at x = {g.x1} ": width["P"][1] > width["P"][2],
            f"wider at x = {g.x2} ": width["P"][2] > width["P"][1],
            f"more to the width of band {inner}": False,
            f"more to the width of band {outer}": True,
            f"greater at x = {g.x1} ": ratio[1] > ratio[2],
            f"greater at x = {g.x2} ": ratio[2] > ratio[1],
        },
    )
