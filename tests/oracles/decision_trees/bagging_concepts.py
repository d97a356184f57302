import numpy as np

from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("4643de39")
def bagging_next_step_scenario(seen):
    answers = {
        "depends on most": "importance",
        "No data were held out": "out-of-bag",
        "this fit alone": "out-of-bag",
        "still falling": "more trees",
        "same splits": "random forest",
        "pruned to three": "deeper",
        "Two analysts": "more trees",
        "limited to one split": "deeper",
    }
    return seen.choice(by_phrase(seen, answers))


@solved("a5b45fd7")
def bagging_curve_more_trees(seen):
    (curve,) = seen.shown("plot")[0].series
    return f"It stays at about {np.mean(curve.y[-10:]):.0f}"


@solved("5096cacf")
def bagging_variance_of_average(seen):
    g = seen.given
    return g.variance * np.where(np.eye(g.trees), 1, g.rho).mean()
