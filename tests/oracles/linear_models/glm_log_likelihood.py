import numpy as np
from scipy import stats
from statsmodels.discrete.discrete_model import Logit, Poisson

from tests.oracles.counts import intercept_only_log_likelihood
from tests.oracles.exam_tables import table_phi
from tests.oracles.least_squares import with_intercept
from tests.oracles.stamp import solved


@solved("d054ef5c")
def bernoulli_loglik_from_probabilities(seen):
    return stats.bernoulli.logpmf(seen.given.y, seen.given.p).sum()


@solved("dccb9b9f")
def logistic_loglik_from_coefficients(seen):
    g = seen.given
    return Logit(g.y, with_intercept(g.x)).loglike([g.b0, g.b1])


@solved("d0b3800f")
def poisson_loglik_from_coefficients(seen):
    g = seen.given
    return Poisson(g.y, with_intercept(g.x)).loglike([g.b0, g.b1])


@solved("c836f2b5")
def intercept_only_binary_loglik(seen):
    return intercept_only_log_likelihood(seen.given.n, seen.given.m)


@solved("a1550b4d")
def poisson_loglik_from_frequency_table(seen):
    policies = seen.given.policies
    counts = np.repeat(np.arange(len(policies)), policies)
    return stats.poisson.logpmf(counts, counts.mean()).sum()


@solved("6fb3fc25")
def loglik_gap_logit_and_probit(seen):
    g = seen.given
    probit = stats.bernoulli.logpmf(g.y, table_phi(g.b0 + g.b1 * g.x)).sum()
    return Logit(g.y, with_intercept(g.x)).loglike([g.a0, g.a1]) - probit
