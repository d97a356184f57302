import numpy as np

from tests.oracles.exam_tables import table_t
from tests.oracles.stamp import solved
from tests.oracles.wording import judged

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


@solved("661afada")
def which_interval_fits(seen):
    return judged(seen.text, PURPOSES)


@solved("1d338786")
def prediction_limit_from_confidence_interval(seen):
    g = seen.given
    centre = (g.low + g.high) / 2
    return centre + np.hypot(g.high - centre, table_t(g.n - g.k - 1, 0.025) * g.s)
