import math
import re

from tests.oracles.displays import curves
from tests.oracles.searches import only_least
from tests.oracles.splits import (
    rss_by_leaf,
)
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("aab584a8")
def forest_usual_candidates(seen):
    p = seen.given.p
    return p - (p // 3 if "for regression" in seen.text else math.isqrt(p))


@solved("31cf46d3")
def forest_choose_m_from_curves(seen):
    best = min(curves(seen).values(), key=lambda curve: curve.y[-1]).label.split(",")[0]
    return f"Use {best}, which is {'' if best == f'm = {seen.given.p}' else 'not '}bagging"


@solved("b572feb6")
def forest_statements_on_r_output(seen):
    g = seen.given
    p = int(re.search(r"has (\d+) columns", seen.text)[1]) - 1
    truths = {
        "A single tree can": g.m < p,
        f"roughly {g.trees // 3} of": True,
        f"roughly {2 * g.trees // 3} of": False,
        "at least half": g.m / p >= 0.5,
        "more than half": g.m / p < 0.5,
        "different mtry": g.m != p // 3,
        "same mtry": g.m == p // 3,
        "would be expected": False,
        "would not be expected": True,
        "estimates the test": True,
        "is the training": False,
        "differs from bagging": g.m < p,
        "same as bagging": g.m == p,
    }
    return truths_of(seen, truths)


@solved("76484bc6")
def forest_stump_against_bagged_stump(seen):
    g = seen.given
    x, y = g.x[g.rows - 1], g.y[g.rows - 1]
    named = re.search(r"candidates are X(\d) and X(\d)", seen.text).groups()

    def prediction(columns):
        best = columns[only_least([rss_by_leaf(x[:, j], y) for j in columns])]
        return y[x[:, best] == g.new[best]].mean()

    return prediction([int(j) - 1 for j in named]) - prediction([0, 1, 2])


@solved("cb7dd656")
def forest_compare_r_outputs(seen):
    g = seen.given
    variance = g.first_mse / (1 - g.explained / 100)
    return 100 * (1 - g.second_mse / variance), g.p - g.p // 3
