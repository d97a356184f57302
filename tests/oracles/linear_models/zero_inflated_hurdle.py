import numpy as np
from scipy import stats
from statsmodels.distributions import zipoisson

from tests.oracles.counts import BERNOULLI, COUNTS, POISSON
from tests.oracles.searches import root
from tests.oracles.stamp import solved
from tests.oracles.wording import by_phrase


def moments(masses):
    mean = masses @ COUNTS
    return mean, masses @ (COUNTS - mean) ** 2


def zero_inflated_masses(point_mass, mean):
    return point_mass * (COUNTS == 0) + (1 - point_mass) * stats.poisson.pmf(COUNTS, mean)


@solved("84a629e3")
def zero_inflated_zero_probability(seen):
    return zipoisson.pmf(0, seen.given.mu, seen.given.w)


@solved("fa446c0e")
def zero_inflated_variance_from_regression(seen):
    g = seen.given
    point_mass, mean = BERNOULLI.fitted(g.a0 + g.a1 * g.x), POISSON.fitted(g.b0 + g.b1 * g.x)
    return moments(zero_inflated_masses(point_mass, mean))[1]


@solved("0646f931")
def hurdle_probability_or_moment(seen):
    g = seen.given
    positive = stats.poisson.pmf(COUNTS[1:], g.mu)
    masses = np.append(g.w, (1 - g.w) * positive / positive.sum())
    mean, variance = moments(masses)
    return by_phrase(
        seen, {"mean of the": mean, "variance of the": variance, "exactly 2": masses[2]}
    )


@solved("fe3abdfe")
def zero_inflated_from_moments(seen):
    g = seen.given

    def masses(point_mass):
        return zero_inflated_masses(point_mass, g.m / (1 - point_mass))

    return masses(root(lambda point_mass: moments(masses(point_mass))[1] - g.v, 0, 0.9))[0]


@solved("e5f6987a")
def zero_inflated_share_from_probabilities(seen):
    g = seen.given
    mean = root(
        lambda mu: stats.poisson.pmf(2, mu) / stats.poisson.pmf(1, mu) - g.p2 / g.p1, 0.01, 20
    )
    point_mass = 1 - g.p1 / stats.poisson.pmf(1, mean)
    return point_mass / zero_inflated_masses(point_mass, mean)[0]


@solved("c876a3de")
def zero_inflated_and_hurdle_gap(seen):
    g = seen.given
    share, mean = BERNOULLI.fitted(g.a0 + g.a1 * g.x), POISSON.fitted(g.b0 + g.b1 * g.x)
    hurdle = (1 - share) * stats.poisson.sf(1, mean) / stats.poisson.sf(0, mean)
    return hurdle - zero_inflated_masses(share, mean)[2:].sum()
