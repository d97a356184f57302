import numpy as np
from statsmodels.discrete.discrete_model import Poisson

from tests.oracles.least_squares import with_intercept
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("8f4bc791")
def glm_score_two_group_rates(seen):
    g = seen.given
    return Poisson(g.y, with_intercept(g.z), exposure=g.exposure).fit(disp=False).params[1]


@solved("3512a1f7")
def glm_standard_error_from_information(seen):
    g = seen.given
    return np.sqrt(np.linalg.inv([[g.i11, g.i12], [g.i12, g.i22]])[1, 1])


@solved("8489060e")
def glm_what_survives_misspecification(seen):
    words = {
        "negative binomial": "too small",
        "three times the mean": "too small",
        "each count is binomial": "too large",
        "half the mean": "too large",
        "variance equals it": "about right",
        "also rises": "too high",
        "also falls": "too low",
    }
    return seen.choice(by_phrase(seen, words))
