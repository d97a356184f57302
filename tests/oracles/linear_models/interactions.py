import re

import numpy as np
from scipy.optimize import brentq, minimize_scalar

from tests.oracles.least_squares import (
    fit,
    rank_of,
)
from tests.oracles.searches import root
from tests.oracles.stamp import solved


@solved("b639af87")
def marginal_effect_with_interaction(seen):
    g = seen.given
    x1 = np.array(re.search(r"from (\d+) to (\d+)", seen.text).groups(), dtype=float)
    before, after = g.b0 + g.b1 * x1 + g.b2 * g.x2 + g.b3 * x1 * g.x2
    return after - before


@solved("7cfb8459")
def where_two_group_lines_cross(seen):
    g = seen.given

    def prediction(x, urban):
        return g.b0 + g.b1 * x + g.b2 * urban + g.b3 * x * urban

    return root(lambda x: prediction(x, 1) - prediction(x, 0), -1e4, 1e4)


@solved("00ba81c7")
def interaction_from_cell_means(seen):
    g = seen.given
    x1, x2 = np.array([0, 1, 0, 1]), np.array([0, 0, 1, 1])
    return fit(np.array([g.m00, g.m10, g.m01, g.m11]), x1, x2, x1 * x2).params[3]


@solved("b6715efe")
def count_coefficients_with_interactions(seen):
    g = seen.given
    territory, kind, x = np.indices((g.c1, g.c2, 2)).reshape(3, -1)
    territories, cells = np.eye(g.c1)[territory], np.eye(g.c1 * g.c2)[territory * g.c2 + kind]
    return rank_of(
        np.ones(len(x)), territories, np.eye(g.c2)[kind], x, cells, territories * x[:, None]
    )


@solved("6c7358fa")
def piecewise_reach_a_target(seen):
    g = seen.given

    def premium(x):
        return g.b0 + g.b1 * x + g.b2 * max(x - g.c1, 0) + g.b3 * max(x - g.c2, 0)

    return brentq(lambda x: premium(x) - g.target, 0, 10_000)


@solved("a241fd5d")
def piecewise_coefficient_from_figure(seen):
    g = seen.given
    x, z = np.array([0, g.c, g.c, g.end]), np.array([0, 0, 1, 1])
    return fit([g.y0, g.left, g.right, g.y1], x, z, z * x).params[2]


@solved("795a5203")
def best_split_of_a_budget(seen):
    g = seen.given

    def policies(agents):
        advertising = g.total - agents
        return g.b0 + g.b1 * agents + g.b2 * advertising + g.b3 * agents * advertising

    best = minimize_scalar(lambda agents: -policies(agents), bounds=(0, g.total))
    return policies(best.x) - policies(g.total)


@solved("b145d8b4")
def statements_on_two_fitted_lines(seen):
    g = seen.given
    x, urban = np.array([0, g.end, 0, g.end]), np.array([0, 0, 1, 1])
    y = [g.base0, g.base1, g.urban0, g.urban1]
    _, b1, b2, b3 = fit(y, x, urban, x * urban).params
    values = {
        "If D were": fit(y, x, 1 - urban, x * (1 - urban)).params[1],
        "b₁ is": b1,
        "b₂ is": b2,
        "b₃ is": b3,
        "b₂ + ": b2 + g.end * b3,
    }

    def holds(statement):
        (value,) = (value for start, value in values.items() if statement.startswith(start))
        return value > 0 if "positive" in statement else value < 0

    return tuple(map(holds, seen.statements))
