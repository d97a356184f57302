import re

import numpy as np
from statsmodels.discrete.discrete_model import Poisson

from tests.oracles.exam_tables import table_z
from tests.oracles.least_squares import with_intercept
from tests.oracles.stamp import solved
from tests.oracles.wording import chosen


@solved("c7f8f6ff")
def glm_score_two_group_rates(seen):
    g = seen.given
    return Poisson(g.y, with_intercept(g.z), exposure=g.exposure).fit(disp=False).params[1]


@solved("3512a1f7")
def glm_standard_error_from_information(seen):
    g = seen.given
    return np.sqrt(np.linalg.inv([[g.i11, g.i12], [g.i12, g.i22]])[1, 1])


@solved("35621393")
def glm_what_survives_misspecification(seen):
    if stated := re.search(
        r"with mean (\d+) has a standard deviation of (\d+(?:\.\d+)?)", seen.text
    ):
        mean, deviation = map(float, stated.groups())
        return seen.choice("too small" if deviation**2 > mean else "too large")
    return chosen(
        seen,
        {
            "too small": ["negative binomial", "three times the mean"],
            "too large": ["each count is binomial", "half the mean"],
            "about right": ["variance equals it", "its square root"],
            "too high": [
                "rises with an omitted variable that increases",
                "falls with an omitted variable that decreases",
            ],
            "too low": [
                "falls with an omitted variable that increases",
                "rises with an omitted variable that decreases",
            ],
        },
    )


@solved("8a582d76")
def poisson_relativity_limit_from_totals(seen):
    g = seen.given
    design = with_intercept([0, 1])
    estimates = np.linalg.solve(design, np.log([g.y0 / g.e0, g.y1 / g.e1]))
    information = -Poisson([g.y0, g.y1], design, exposure=[g.e0, g.e1]).hessian(estimates)
    return np.exp(estimates[1] + table_z(0.025) * np.sqrt(np.linalg.inv(information)[1, 1]))


@solved("e02b61f2")
def fitted_mean_from_score_equations(seen):
    g = seen.given
    design = with_intercept(g.x).T
    return np.linalg.solve(design[:, 3:], design @ g.y - design[:, :3] @ g.known)[1]
