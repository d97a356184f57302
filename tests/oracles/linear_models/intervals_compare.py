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
