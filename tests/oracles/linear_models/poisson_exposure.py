import numpy as np
from scipy import stats

from tests.oracles.counts import COUNTS, POISSON
from tests.oracles.least_squares import with_intercept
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


@solved("90464d5a")
def portfolio_probability_from_r_output(seen):
    g = seen.given
    rates = np.exp(with_intercept(g.urban, g.score, g.urban * g.score) @ g.b)
    return stats.poisson.sf(1, rates @ g.months / 12)


@solved("f1a983ee")
def claim_probability_from_another_policy(seen):
    g = seen.given
    intercept = root(
        lambda b0: stats.poisson.sf(0, g.months1 * np.exp(b0 + g.b2 * g.age1)) - g.p1, -15, 5
    )
    return stats.poisson.pmf(0, g.months2 * np.exp(intercept + g.b1 + g.b2 * g.age2))
