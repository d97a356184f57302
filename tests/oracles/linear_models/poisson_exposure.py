import numpy as np
from scipy import stats

from tests.oracles.counts import COUNTS, POISSON
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


@solved("6aa51c44")
def expected_count_with_exposure(seen):
    g = seen.given
    return POISSON.fitted(g.b0 + g.b1 * g.x + np.log(g.e))


@solved("773f4680")
def claim_probability_with_exposure(seen):
    g = seen.given
    mean = POISSON.fitted(g.b0 + g.b1 + g.b2 * g.x + np.log(g.months / 12))
    masses = stats.poisson.pmf(COUNTS, mean)
    return by_phrase(
        seen,
        {"least one": masses[1:].sum(), "least two": masses[2:].sum(), "exactly two": masses[2]},
    )


@solved("a9216581")
def rate_coefficient_from_exposures(seen):
    g = seen.given

    # Given the total, the urban count is binomial, and the likelihood peaks where it is the mean.
    def urban_share(slope):
        return g.e1 * np.exp(slope) / (g.e0 + g.e1 * np.exp(slope))

    return root(lambda slope: (g.y0 + g.y1) * urban_share(slope) - g.y1, -10, 10)
