import re

import numpy as np

from tests.oracles.displays import curves, records
from tests.oracles.searches import only_least, ranking
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("99e92bbb")
def boosting_adjustment_scenario(seen):
    phrases = {
        "more trees": ["nothing else is changed", "far too low"],
        "smaller λ": ["known to be additive"],
        "one split": ["regulator"],
        "more splits": ["sports cars", "joint effect"],
        "fewer trees": ["higher cross-validation error"],
    }
    return chosen(seen, phrases)


@solved("ff8351ac")
def boosting_rank_rates_from_curves(seen):
    return ranking({name: -np.interp(10, c.x, c.y) for name, c in curves(seen).items()})


@solved("3d6cf6ff")
def boosting_trees_from_cv_curve(seen):
    old, new = map(float, re.findall(r"λ = (\d\.\d+)", seen.text))
    held_out = curves(seen)["Validation"]
    return held_out.x[np.argmin(held_out.y)] * old / new


@solved("4e6fe6d3")
def boosting_stumps_fill_in_prediction(seen):
    if "interaction.depth = 1," not in seen.text:
        return seen.choice("cannot")
    g, rows = seen.given, records(seen)
    asked = re.search(r"for age = (\d+) and car = (\d+)", seen.text).groups()

    def indicators(age, car):
        return np.concatenate([g.age == float(age), g.car == float(car)]).astype(float)

    effects = np.linalg.lstsq([indicators(row["age"], row["car"]) for row in rows], g.f)[0]
    return seen.nearest(indicators(*asked) @ effects)


@solved("eed29dac")
def boosting_training_mse_after_b_trees(seen):
    g = seen.given
    fit = np.zeros(2)
    for _ in range(g.trees):
        fit += g.lam * (g.means - fit)
    return (g.within + g.n * (g.means - fit) ** 2).sum() / g.n.sum()


@solved("d1cc5647")
def boosting_tune_depth_and_trees(seen):
    g = seen.given
    return (g.trees * (g.d + 1))[only_least(g.held_out)]
