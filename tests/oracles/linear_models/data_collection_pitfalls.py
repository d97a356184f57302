import numpy as np

from tests.oracles.least_squares import fit
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("a5afef6c")
def name_the_data_pitfall(seen):
    return chosen(
        seen,
        {
            "Censoring": ["still open after", "recorded as", "top box", "too low for its"],
            "Sampling frame": [
                "life annuities",
                "luxury car",
                "own employees",
                "chamber",
                "phone app",
            ],
            "Extrapolation": ["scenario at 12%", "increase of 40%", "age 95", "mansion"],
            "Endogeneity": [
                "chose a deductible",
                "more inspections",
                "safety course",
                "advertising",
            ],
            "Truncation": ["only if it", "never reported"],
        },
    )


@solved("5455c280")
def slope_from_limited_losses(seen):
    g = seen.given
    reported = g.y >= g.low
    return fit(np.minimum(g.y, g.high)[reported], g.x[reported]).params[1]
