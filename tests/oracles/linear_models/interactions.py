import re

import numpy as np

from tests.oracles.least_squares import fit, rank_of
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
