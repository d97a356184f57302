import numpy as np

from tests.oracles.displays import table_body
from tests.oracles.searches import only_least
from tests.oracles.stamp import solved
from tests.oracles.wording import truths_of


@solved("28a2c49c")
def pcr_implied_slope(seen):
    given = seen.given
    return (table_body(seen) @ [given.theta1, given.theta2])[given.j - 1]


@solved("54a5b16e")
def pcr_choose_then_predict(seen):
    given = seen.given
    kept = only_least(given.cv) + 1
    return given.theta0 + given.u @ given.phi[:, :kept] @ given.theta[:kept]


@solved("92fc7586")
def pls_first_score(seen):
    means, deviations, alone, _, values = table_body(seen).T
    weights = alone * deviations
    return (values - means) / deviations @ weights / np.linalg.norm(weights)


@solved("fb206d1f")
def statements_on_pcr_output(seen):
    given = seen.given
    return truths_of(
        seen,
        {
            "favors": only_least(given.cv) + 1 == given.claimed,
            "than least squares": given.cv.min() < given.cv[-1],
            "MSE is below": given.cv.min() ** 2 < given.bound,
            "uses all 5": True,
            "uses two": False,
            "more strongly": given.of_y[1] - given.of_y[0] > given.of_y[0],
            "would be the same": True,
            "would generally change": False,
        },
    )
