import re

import numpy as np

from tests.oracles.displays import curves
from tests.oracles.searches import ranking
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("c059fbb3")
def boosting_adjustment_scenario(seen):
    answers = {
        "just been cut": "more trees",
        "erratic": "smaller λ",
        "regulator": "fewer splits",
        "vehicle type": "more splits",
        "three predictors": "more splits",
        "company policy": "more trees",
        "has risen since": "fewer trees",
    }
    return seen.choice(by_phrase(seen, answers))


@solved("77fec83d")
def boosting_rank_rates_from_curves(seen):
    return ranking({name: -np.interp(50, c.x, c.y) for name, c in curves(seen).items()})


@solved("2c2c8451")
def boosting_trees_from_cv_curve(seen):
    old, new = map(float, re.findall(r"λ = (\d\.\d+)", seen.text))
    cv = curves(seen)["Cross-validation"]
    return cv.x[np.argmin(cv.y)] * old / new
